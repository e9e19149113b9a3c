import { call, holdsInput, treeOf, type Value } from '../expressions';
import type { EnvFromSource, Quantity } from '../generated/types';
import { handleOf } from '../inputs/handle';
import type { Input, WithInputs } from '../inputs/types';
import { branded, brandedText } from '../values/brand';
import { escapeExpansion } from '../values/expansion';
import { isReference } from './intent';
import type { Reference } from './types/common';
import type { KeyOptions } from './types/config';
import type { EnvSource, EnvValue } from './types/container';

/** The pod fields that a variable can hold. */
export type PodField =
  | `metadata.${'name' | 'namespace' | 'uid'}`
  | `metadata.${'labels' | 'annotations'}['${string}']`
  | `spec.${'nodeName' | 'serviceAccountName'}`
  | `status.${'hostIP' | 'hostIPs' | 'podIP' | 'podIPs'}`;

/** The requests and limits that a variable can hold. */
export type ResourceField =
  `${'requests' | 'limits'}.${'cpu' | 'memory' | 'ephemeral-storage' | `hugepages-${string}`}`;

/** Options of `env.resource`. */
export interface ResourceFieldOptions {
  /** Default: the container that has the variable. */
  readonly container?: WithInputs<string>;
  /** The unit, such as `'1m'` or `'1Mi'`. Default: whole cores, rounded up, or bytes. */
  readonly divisor?: WithInputs<Quantity>;
}

/** Options of `env.process`. */
export interface ProcessOptions {
  /** Whether an unset variable is an error. Default: false, and the entry is dropped. */
  readonly required?: boolean;
}

/** Options of `env.from`. */
export interface EnvFromOptions extends KeyOptions {
  /** A prefix for every variable's name. Default: none. */
  readonly prefix?: WithInputs<string>;
}

const missingVariable = branded('missing-variable');
const field = (fieldPath: PodField): EnvSource => ({ valueFrom: { fieldRef: { fieldPath } } });

function literal(text: string): string;
function literal(text: string | Input<string>): string | Input<string>;
function literal(text: unknown): unknown {
  if (!holdsInput(text)) {
    const escaped = typeof text === 'string' ? escapeExpansion(text) : text;
    return escaped === text ? text : brandedText('literal-text', escaped as string);
  }
  const escaped = handleOf(call('escapeExpansion', treeOf(text) as Value));
  return typeof text === 'string' ? String(escaped) : escaped;
}

/** Sources of variables. For a ConfigMap's or Secret's key, use its `.key()`. */
export const env = Object.freeze({
  /** A field of the pod. */
  field,

  /** One of the pod's labels. */
  label: (key: string | Input<string>): EnvSource => field(`metadata.labels['${key}']`),

  /** One of the pod's annotations. */
  annotation: (key: string | Input<string>): EnvSource => field(`metadata.annotations['${key}']`),

  /** A container's request or limit. */
  resource(resource: ResourceField, options?: ResourceFieldOptions): EnvSource {
    const { container, ...rest } = options ?? {};
    return { valueFrom: { resourceFieldRef: { resource, containerName: container, ...rest } } } as EnvSource;
  },

  /** Escapes text for a variable, command or argument, so that Kubernetes does not expand `$$` or `$(NAME)` in it. In a hook it stays as it is. */
  literal,

  /** Reads a variable from your program's own environment. Its value goes into the output as plain text. */
  process(name: string, options?: ProcessOptions): EnvValue | undefined {
    const value = Object.hasOwn(process.env, name) ? process.env[name] : undefined;
    // Only where the value is used is it known whether the kubelet will expand it.
    if (value !== undefined && value !== escapeExpansion(value)) return brandedText('process-text', value);
    return value === undefined && options?.required ? (missingVariable({ name }) as unknown as EnvSource) : value;
  },

  /** Every key of a ConfigMap or Secret, as an item of `envFrom`. */
  from(source: Reference<'ConfigMap' | 'Secret'>, options?: EnvFromOptions): EnvFromSource {
    const { prefix, ...rest } = options ?? {};
    const isSecret = isReference(source) && source.kind === 'Secret';
    return { prefix, [isSecret ? 'secretRef' : 'configMapRef']: { name: source, ...rest } } as EnvFromSource;
  },
});
