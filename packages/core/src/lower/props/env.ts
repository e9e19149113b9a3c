import { show } from '../../diagnostics/wording';
import type { EnvPatchFields } from '../../intents/env-patch';
import { isReference } from '../../intents/intent';
import { isIdentityText } from '../../resolve/identity';
import { brandOf } from '../../values/brand';
import { isData, type Pointer } from '../../values/data';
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

const variables: Parser<Variable[]> = (value, prop, read) =>
  Object.entries(read.map(value, prop)).map(([name, given]) => variable(name, given, prop, read));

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
