import { didYouMean, listOf, show } from '../diagnostics/wording';
import type { InputSpec } from '../inputs/collection-types';
import { when } from '../inputs/conditions';
import { misuse } from '../inputs/handle';
import { input, inputs } from '../inputs/input';
import type { Input } from '../inputs/types';
import { nestedAt, valueAt, type Data } from '../values/data';
import { OWN_INPUTS } from './intent';
import { merge } from './merge';
import type { Layer } from './types/common';
import type { ContainerFields } from './types/container';
import type { PodTemplateFields } from './types/workload';

const CONTAINER = Symbol('container');

/** By its key in the values: its type, its prop, and what it is. */
const USUAL = {
  podLabels: ['map', ['pod', 'labels'], 'More labels for the pods'],
  podAnnotations: ['map', ['pod', 'annotations'], 'More annotations for the pods'],
  podSecurityContext: ['object', ['pod', 'securityContext'], "Fields of the pods' security context"],
  securityContext: ['object', [CONTAINER, 'securityContext'], "Fields of the container's security context"],
  resources: ['object', [CONTAINER, 'resources'], "The container's requests and limits"],
  env: ['list', [CONTAINER, 'env'], 'More environment variables'],
  args: ['list', [CONTAINER, 'args'], "The container's arguments, in place of its own"],
  volumeMounts: ['list', [CONTAINER, 'mounts'], 'More mounts for the container'],
  volumes: ['list', ['volumes'], 'More volumes for the pods'],
  imagePullSecrets: ['list', ['pod', 'imagePullSecrets'], 'The Secrets to pull images with, in place of its own'],
  nodeSelector: ['map', ['pod', 'nodeSelector'], 'More labels that a node must have'],
  tolerations: ['list', ['pod', 'tolerations'], 'More tolerations for the pods'],
  affinity: ['object', ['pod', 'affinity'], "Fields of the pods' affinity"],
  topologySpreadConstraints: ['list', ['pod', 'topologySpreadConstraints'], 'How to spread the pods'],
} as const;

/** The key of a value that `usualValues` exposes. */
export type UsualValue =
  | 'podLabels'
  | 'podAnnotations'
  | 'podSecurityContext'
  | 'securityContext'
  | 'resources'
  | 'env'
  | 'args'
  | 'volumeMounts'
  | 'volumes'
  | 'imagePullSecrets'
  | 'nodeSelector'
  | 'tolerations'
  | 'affinity'
  | 'topologySpreadConstraints';

/** Options of `usualValues`. */
export interface UsualValuesOptions<N extends string> {
  /** The container that takes the container's values. Default: `main`. */
  readonly container?: N | undefined;
  /** The group to put them in, such as `worker`, for a bundle with several workloads. Default: they are at the top. */
  readonly group?: string | undefined;
  /** Those not to expose. Default: none. */
  readonly omit?: readonly UsualValue[] | undefined;
}

/** A layer for a workload that has a container named `N`. */
export interface UsualValuesLayer<N extends string> {
  /** Default: none of the pod's values is exposed. */
  readonly pod?: Layer<PodTemplateFields>;
  /** Default: none of the container's is. */
  readonly containers?: Readonly<Record<N, Layer<ContainerFields>>>;
}

/**
 * A layer that exposes the values that most charts have, under the keys of `helm create`: `web.with(usualValues())`.
 * Each is empty by default, which changes nothing. They need no listing in the bundle's `inputs`.
 */
export function usualValues<const N extends string = 'main'>(
  options: UsualValuesOptions<N> = {},
): UsualValuesLayer<NoInfer<N>> {
  const { container = 'main', group, omit = [] } = options;
  const keys = Object.keys(USUAL satisfies Record<UsualValue, unknown>) as UsualValue[];
  for (const key of omit.filter((each) => !keys.includes(each)))
    throw misuse(usualValues, `There is no usual value ${show(key)}.`, `${didYouMean(key, keys)}Omit ${listOf(keys)}.`);

  const exposed = keys.filter((key) => !omit.includes(key));
  const spec = exposed.map((key) => {
    const [type, , description] = USUAL[key];
    return [key, input({ type, default: type === 'list' ? [] : {}, description } as never)];
  });
  const path = group?.split('.') ?? [];
  const values = inputs(nestedAt(path, Object.fromEntries(spec)) as InputSpec);
  const layer = exposed.reduce((all, key) => {
    const value = valueAt(values, [...path, key]) as Input<unknown>;
    const prop = USUAL[key][1].flatMap((step) => (step === CONTAINER ? ['containers', container] : step));
    return merge(all, nestedAt(prop, when(value, value))) as Data;
  }, {});
  return { ...layer, [OWN_INPUTS]: values } as UsualValuesLayer<N>;
}
