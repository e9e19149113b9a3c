import type { Check } from '../check/walk/finding';
import type { ValuePart } from '../inputs/types';
import type { Scope } from '../relations/scope';
import { asData, type Data } from '../values/data';
import type { ObjectId } from '../values/objects';

/** What an output that writes files does with a Secret that holds values: fail, leave it out, or write it. */
export type SecretsMode = 'refuse' | 'omit' | 'include';

/** Literal text beside inputs may hold the password, unless a sensitive input shows that the password is elsewhere. */
function mayHoldSecret(parts: readonly ValuePart[]): boolean {
  const plain = parts.flatMap((part) => (typeof part === 'object' && part.is === 'base64' ? part.of : [part]));
  return (
    plain.some((part) => typeof part === 'string') &&
    !plain.some((part) => typeof part === 'object' && part.is === 'input' && part.input.sensitive)
  );
}

/** The values of a Secret that mix such text with inputs. */
function mixedValues({ inputs }: Scope, id: ObjectId): (readonly ValuePart[])[] {
  const values = inputs.fieldsOf(id).filter(({ pointer: [field] }) => field === 'data' || field === 'stringData');
  return values.map(({ parts }) => parts).filter(mayHoldSecret);
}

/**
 * Whether writing this object to a file would give away a Secret's value, whatever its API group. Empty values, inputs
 * that are left open and values that SOPS has encrypted give nothing away.
 * @param listed - Where the object is in a build that leaves inputs open. Default: every value is known.
 */
export function holdsSecretValues(object: Data, listed?: { readonly scope: Scope; readonly id: ObjectId }): boolean {
  const { kind, data, stringData, sops } = object;
  if (kind !== 'Secret' && stringData === undefined) return false;
  const isPlain = (value: unknown): boolean =>
    value !== '' &&
    !listed?.scope.late.isLate(value) &&
    !(sops && typeof value === 'string' && value.startsWith('ENC['));
  const valuesOf = (field: unknown): unknown[] =>
    field === asData(field) ? Object.values(asData(field)) : [field ?? ''];
  if ([...valuesOf(data), ...valuesOf(stringData)].some(isPlain)) return true;
  return listed !== undefined && mixedValues(listed.scope, listed.id).length > 0;
}

/** The check for `'refuse'`. It reports `render/secret-values`, which `ignore` cannot silence. */
export const checkNoSecretValues: Check = (scope, report) => {
  for (const subject of scope.subjects.filter(({ object, id }) => holdsSecretValues(object, { scope, id })))
    report({
      code: 'render/secret-values',
      severity: 'error',
      subject,
      locked: true,
      message: 'The values of this Secret would be written out, and rendered files tend to end up in git.',
      fix:
        'Create it elsewhere and list it as `existing.secret(...)`, or use an ExternalSecret, a SealedSecret or SOPS. ' +
        'In a module or a chart, each value can instead come from a sensitive input. ' +
        'Otherwise `--secrets omit` leaves it out, and `--secrets include` writes it (in code, the `secrets` option).',
    });
};

const checkNoSecretDefaults: Check = ({ inputs }, report) => {
  for (const { name } of inputs.definitions.filter((input) => input.sensitive && (input.default ?? '') !== ''))
    report({
      code: 'render/secret-values',
      severity: 'error',
      locked: true,
      message: `The default of the sensitive input "${name}" would be written out, and rendered files tend to end up in git.`,
      fix: 'Remove the default. Otherwise `--secrets omit` leaves it out, and `--secrets include` writes it.',
    });
};

/** A hash of a value that has inputs is worked out at deploy time, so it spells out the value's literal text. */
const checkNoSecretInHashes: Check = (scope, report) => {
  const omitted = scope.subjects.filter(({ object, id }) => holdsSecretValues(object, { scope, id }));
  if (omitted.length === 0) return;
  const kept = scope.subjects.filter((subject) => !omitted.includes(subject));
  const written = JSON.stringify(kept.map(({ id }) => scope.inputs.fieldsOf(id)));
  for (const subject of omitted) {
    if (!mixedValues(scope, subject.id).some((parts) => written.includes(`"of":${JSON.stringify(parts)}`))) continue;
    report({
      code: 'render/secret-values',
      severity: 'error',
      subject,
      locked: true,
      message:
        'This Secret is left out, but the text around its inputs would be written into a `restartOnChange` hash.',
      fix: 'Take the secret part of each value from a sensitive input, or remove `restartOnChange`.',
    });
  }
};

/** The checks of an output that leaves inputs open, and writes their defaults. */
export function openSecretChecks(mode: SecretsMode): Check[] {
  if (mode === 'refuse') return [checkNoSecretValues, checkNoSecretDefaults];
  return mode === 'omit' ? [checkNoSecretInHashes] : [];
}
