import { show } from '../../diagnostics/wording';
import {
  branchesOf,
  isCall,
  isLate,
  isScalar,
  itemNode,
  itemsIn,
  loopOver,
  mapBranches,
  mapItems,
} from '../../expressions';
import { only, presenceOf, SPREAD, whenPresent } from '../../expressions';
import { isOpenItems } from '../../intents/merge';
import type { EnvPatchFields } from '../../intents/env-patch';
import { isReference } from '../../intents/intent';
import { isIdentityText } from '../../resolve/identity';
import { brandOf } from '../../values/brand';
import { flatMap, isData, type Pointer } from '../../values/data';
import type { Reader } from '../../resolve/reader';
import { choice, flag, optional, readElsewhere, struct } from './parsers';
import type { Fields, Parser, TableOf } from './parsers';

export type Variable = { readonly name: string; readonly value?: unknown; readonly valueFrom?: unknown };

function variable(name: string, value: unknown, env: Pointer, read: Reader): Variable {
  if (typeof value === 'string' || read.isLate(value)) return { name, value };
  if (typeof value === 'boolean' || Number.isFinite(value)) return { name, value: String(value) };
  const prop = [...env, name];
  if (isData(value)) {
    const source = read.fields(value, ['valueFrom', 'value'], prop);
    return { name, value: source.value, valueFrom: source.valueFrom };
  }
  if (brandOf(value) === 'missing-variable') {
    const message = `${show((value as { name: unknown }).name)} is not set in this process.`;
    read.fail('env/unset-in-process', prop, message, 'Set it before the synth, or drop `required`.');
  } else if (isReference(value)) {
    const fix = 'Take one `.key(...)`, or list it in `envFrom`.';
    read.fail('schema/wrong-type', prop, `A variable cannot hold a whole ${value.kind}.`, fix);
  } else if (typeof value === 'number') {
    read.fail('schema/wrong-type', prop, `The value is ${value}.`, 'Fix the calculation that gave it.');
  } else read.expected('text, a number, a boolean or a source such as `env.field(...)`', value, prop);
  return { name };
}

/** One variable, or what stands for several. A choice between texts stays one variable. */
function entryItems(name: string, given: unknown, prop: Pointer, read: Reader): unknown[] {
  if (isOpenItems(name, given)) return itemsIn(given);
  if (name === SPREAD && isCall(given, 'spread'))
    return loopOver(given.args[0], 'map', (loop) => [
      { name: itemNode(loop, 'key', 'string'), value: itemNode(loop, 'value', 'string') },
    ]);
  if (!isCall(given, 'when')) return [variable(name, given, prop, read)];
  const isText = branchesOf(given).every((branch) => branch === undefined || isLate(branch) || isScalar(branch));
  if (isText)
    return [
      only(presenceOf(given), {
        name,
        value: mapBranches(whenPresent(given), (each) => (isLate(each) ? each : String(each))),
      }),
    ];
  return mapItems([given], (branch) => variable(name, branch, prop, read));
}

/** Each is a `Variable`, or a tree that comes to some. */
const variables: Parser<unknown[]> = (value, prop, read) => {
  const env = read.map(value, prop);
  return flatMap(Object.keys(env), (name) => entryItems(name, env[name], prop, read));
};

export const ENV = { env: optional(variables), envOrder: choice('sorted', 'declared') };

export type EnvProps = Fields<typeof ENV>;

const literalName = optional((value, prop, read) => {
  isIdentityText(value, String(prop.at(-1)), prop, read);
  return value;
});

export const parseEnvPatch = struct({
  container: literalName,
  initContainer: literalName,
  ...ENV,
  force: flag,
  fieldManager: literalName,
  after: readElsewhere,
} satisfies TableOf<EnvPatchFields>);
