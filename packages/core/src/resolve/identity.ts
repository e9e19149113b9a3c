import { groupOf } from '../values/objects';
import type { IntentData } from '../intents/intent';
import { kindSchema, preferredSchema } from '../schema/lookup';
import { asData, isData, valueAt, type Pointer } from '../values/data';
import type { Reader } from './reader';

export const GATEWAY_API = 'gateway.networking.k8s.io';

/** Whether each custom kind that the bundle defines is namespaced, by `group/Kind`. */
export type CustomScopes = ReadonlyMap<string, boolean>;

/** The `group/Kind` that a CustomResourceDefinition defines. */
export function definedKind(definition: unknown): string | undefined {
  const [group, kind] = [valueAt(definition, ['spec', 'group']), valueAt(definition, ['spec', 'names', 'kind'])];
  return typeof group === 'string' && typeof kind === 'string' ? `${group}/${kind}` : undefined;
}

export function customScopes(intents: readonly IntentData[]): CustomScopes {
  const definitions = intents.filter(({ kind }) => kind === 'CustomResourceDefinition').map(({ raw }) => raw?.props);
  return new Map(definitions.map((each) => [definedKind(each) ?? '', valueAt(each, ['spec', 'scope']) !== 'Cluster']));
}

export function apiVersionOf(intent: IntentData): unknown {
  if (intent.raw) return asData(intent.raw.props).apiVersion;
  if (intent.kind === 'EnvPatch') return 'kubeloom/v1';
  return intent.kind === 'HTTPRoute' ? `${GATEWAY_API}/v1` : preferredSchema(intent.kind)?.apiVersion;
}

export function isNamespaced(
  apiVersion: string,
  kind: string,
  scope: unknown,
  custom: CustomScopes,
  read: Reader,
): boolean {
  const given = read.choice(scope, ['namespaced', 'cluster'], ['scope']);
  const known = kindSchema(apiVersion, kind)?.namespaced ?? custom.get(`${groupOf(apiVersion)}/${kind}`);
  if (known !== undefined && given !== undefined && known !== (given === 'namespaced')) {
    read.fail(
      'schema/conflicting-fields',
      ['scope'],
      `The scope of a ${kind} is not "${given}".`,
      'Leave `scope` out.',
    );
  }
  return known ?? given !== 'cluster';
}

/** Whether `value` can be part of an identity: text, and known now. */
export function isIdentityText(value: unknown, what: string, prop: Pointer, read: Reader): value is string {
  if (read.late.isLate(value)) {
    read.fail(
      'late/in-identity',
      prop,
      `The ${what} is a late value.`,
      `Use a literal ${what}: it must be known at synth.`,
    );
  } else if (value == null || value === '') {
    read.fail('schema/missing-field', prop, `The ${what} is missing.`, `Give it a ${what}.`);
  } else if (typeof value !== 'string') read.expected(`a string as the ${what}`, value, prop);
  else return true;
  return false;
}

/** Map keys become names, and a toolchain resolves none of them for both backends. */
export function reportLateKeys(value: unknown, prop: (string | number)[], read: Reader): void {
  if (!Array.isArray(value) && !isData(value)) return;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    if (typeof key === 'string' && read.late.isLate(key)) {
      read.fail('late/in-identity', [...prop], 'A key is a late value.', 'Use a literal key: only values may be late.');
    }
    prop.push(key);
    reportLateKeys((value as Record<string | number, unknown>)[key], prop, read);
    prop.pop();
  }
}
