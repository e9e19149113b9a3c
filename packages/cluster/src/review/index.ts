import type { k8s, ObjectId, Pointer } from '@kubeloom/core';
import type { Scope, Subject } from '@kubeloom/core/internal';
import type { Code } from './codes';
import type { Cluster } from '../snapshot/cluster';

/** One bundle, held against one cluster. */
export interface Review {
  readonly scope: Scope;
  /** The objects in which core has found no error. A value that is known only at deploy time may stand in any field. */
  readonly subjects: readonly Subject[];
  /** As the snapshot shows it. */
  readonly before: Cluster;
  /** With the bundle's objects applied. */
  readonly after: Cluster;
  report(code: Code, subject: Subject | undefined, pointer: Pointer, message: string, fix: string): void;
  /** Whether core has found this already. Default pointer: anywhere in the object. */
  hasFound(subject: Subject, code: string, pointer?: Pointer): boolean;
  /** Whether an error has been reported on it so far. */
  isRefused(subject: Subject): boolean;
  /** Whether the snapshot has every object of the kind there. If not, the note on what was not judged names the kind. */
  sees(kind: string, namespace?: string): boolean;
  /** Tells the user something that is no finding. */
  note(text: string): void;
}

/** A pod that a subject's controller would make, or a bare Pod. */
export interface MadePod {
  readonly subject: Subject;
  /** After the server's own mutating plugins. Its fields are at the same pointers as in the subject's template. */
  readonly pod: k8s.Pod;
}

/** Its identity in the cluster, where it goes by its rendered name. */
export const liveId = ({ id, object }: Subject): ObjectId => ({ ...id, name: object.metadata.name });
