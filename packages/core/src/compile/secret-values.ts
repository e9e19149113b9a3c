import type { Check } from '../check/walk/finding';
import { asData, type Data } from '../values/data';
import { noLateValues, type LateValues } from '../values/late';

/** What an output that writes files does with a Secret that holds values: fail, leave it out, or write it. */
export type SecretsMode = 'refuse' | 'omit' | 'include';

/**
 * Whether writing this object to a file would give away a Secret's value, whatever its API group. Empty values, late
 * ones and those that SOPS has encrypted give nothing away.
 * @param late - Default: nothing is late.
 */
export function holdsSecretValues(object: Data, late: LateValues = noLateValues): boolean {
  const { kind, data, stringData, sops } = object;
  if (kind !== 'Secret' && stringData === undefined) return false;
  const isPlain = (value: unknown): boolean =>
    value !== '' && !late.isLate(value) && !(sops && typeof value === 'string' && value.startsWith('ENC['));
  const valuesOf = (field: unknown): unknown[] =>
    field === asData(field) ? Object.values(asData(field)) : [field ?? ''];
  return [...valuesOf(data), ...valuesOf(stringData)].some(isPlain);
}

/** The check for `'refuse'`. It reports `render/secret-values`, which `ignore` cannot silence. */
export const checkNoSecretValues: Check = ({ subjects, late }, report) => {
  for (const subject of subjects.filter(({ object }) => holdsSecretValues(object, late)))
    report({
      code: 'render/secret-values',
      severity: 'error',
      subject,
      locked: true,
      message: 'The values of this Secret would be written out, and rendered files tend to end up in git.',
      fix:
        'Create it elsewhere and list it as `existing.secret(...)`, or use an ExternalSecret, a SealedSecret or SOPS. ' +
        'Otherwise `--secrets omit` leaves it out, and `--secrets include` writes it (in code, the `secrets` option).',
    });
};

/** The same for an output that writes the defaults of inputs, as a sensitive input's default is a secret value too. */
export const checkNoSecretDefaults: Check = ({ inputs }, report) => {
  for (const { name } of inputs.definitions.filter((input) => input.sensitive && (input.default ?? '') !== ''))
    report({
      code: 'render/secret-values',
      severity: 'error',
      locked: true,
      message: `The default of the sensitive input "${name}" would be written out, and rendered files tend to end up in git.`,
      fix: 'Remove the default. Otherwise `--secrets omit` leaves it out, and `--secrets include` writes it.',
    });
};
