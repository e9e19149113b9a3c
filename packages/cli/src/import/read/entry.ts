import type { KubernetesObject, ObjectId } from '@kubeloom/core';
import type { Data } from '@kubeloom/core/internal';
import type { Manifest } from '../../input/manifests';

/** How an object is written. It starts as the best that may work, and moves down when that proves inexact. */
export type Form =
  | { readonly is: 'existing' }
  /** Part of its workload's intent, if it has one that it fits. */
  | { readonly is: 'companion' }
  | { readonly is: 'intent' }
  | { readonly is: 'patched'; readonly patch: Data; readonly fields: readonly string[] }
  | { readonly is: 'raw'; readonly reason: string };

/** One object of the input. */
export interface Entry {
  /** Its `identityOf`. */
  key: string;
  id: ObjectId;
  /** Without the server's defaults, and in the namespace that it is to have. */
  object: KubernetesObject;
  readonly source: Manifest;
  /** Set for a kind whose scope neither Kubernetes nor the input tells, when the object names no namespace. */
  readonly assumedScope?: 'namespaced' | 'cluster';
  /** Set for a kind whose scope only `--crds` tells, so that the module has to say it. */
  readonly definedScope?: 'namespaced' | 'cluster';
  /** Set for a custom kind that can be an intent: the function that makes it. */
  readonly customFunction?: string | undefined;
  form: Form;
  /** What its reader should know, each as a sentence without the subject and the full stop. */
  readonly notes: string[];
  /** Whether Helm or Argo CD applied it apart from the other objects. */
  isHook?: boolean;
  after?: readonly Entry[] | undefined;
  restartOnChange?: true;
}
