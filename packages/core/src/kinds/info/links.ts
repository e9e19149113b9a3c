import { asData, asList, getOwn, valueAt, type Data, type Pointer } from '../../values/data';
import { groupOf } from '../../values/objects';
import type { CallLink, Link, Located, NeedLink, Readiness } from './kind-info';

type Target = Pick<Link, 'kind' | 'group'>;

export const READY: Readiness = { conditions: [{ type: 'Ready' }] };

/** The values at a dotted path, in which `*` is each item of a list. An object may be malformed, so this never throws. */
export function fieldsAt<T = unknown>(root: unknown, path: string, from: Pointer = []): Located<T>[] {
  let found: Located<unknown>[] = [{ value: root, pointer: from }];
  for (const step of path.split('.')) {
    found = found.flatMap(({ value, pointer }) => {
      const entries = step === '*' ? [...asList(value).entries()] : [[step, getOwn(asData(value), step)] as const];
      return entries.flatMap(([key, inner]) => (inner == null ? [] : { value: inner, pointer: [...pointer, key] }));
    });
  }
  return found as Located<T>[];
}

/** The value at a dotted path. Whoever reads a link checks its type. */
export function fieldAt<T = string>(root: unknown, path: string): T | undefined {
  return (valueAt(root, path.split('.')) ?? undefined) as T | undefined;
}

export function keysAt(root: unknown, path: string): string[] {
  return Object.keys(asData(fieldAt(root, path)));
}

/** A link for each field at `path` that is a bare name. */
export function namesAt(object: Data, path: string, target: Target): Link[] {
  return fieldsAt<string>(object, path).map(({ value, pointer }) => ({ ...target, name: value, pointer }));
}

/** A link for each reference at `path`, in the usual shape: `name`, and perhaps `kind`, a group, `namespace`, `key` or `port`. */
export function referencesAt(object: unknown, path: string, usual: Target, from?: Pointer): (NeedLink & CallLink)[] {
  return fieldsAt(object, path, from).map(({ value, pointer }) => {
    const { name, kind, group, apiVersion, namespace, optional } = asData(value) as Partial<Link> & Data;
    return {
      kind: kind || usual.kind,
      group: group ?? (typeof apiVersion === 'string' ? groupOf(apiVersion) : usual.group),
      name,
      namespace: namespace || undefined,
      pointer: [...pointer, 'name'],
      keys: fieldsAt<string>(value, 'key', pointer),
      port: fieldsAt<number>(value, 'port', pointer)[0],
      optional: optional === true,
    };
  });
}

/** The Services that the references at these paths name. */
export function servicesAt(object: Data, ...paths: string[]): Link[] {
  return paths.flatMap((path) => referencesAt(object, path, { kind: 'Service' }));
}

/** For `keepsName`. */
export const ALWAYS = (): boolean => true;

/** The Secrets that the references at these paths name. */
export function secretsAt(object: Data, ...paths: string[]): NeedLink[] {
  return paths.flatMap((path) => referencesAt(object, path, { kind: 'Secret' }));
}
