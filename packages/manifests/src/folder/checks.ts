import { asData, type Check, type Data } from '@kubeloom/core/internal';
import { isSecret } from '../report/secrets';

export function holdsSecretValues(object: Data): boolean {
  return (
    isSecret(object) &&
    Object.values({ ...asData(object.data), ...asData(object.stringData) }).some(
      (value) => value && !(object.sops && String(value).startsWith('ENC[')),
    )
  );
}

export const checkNoSecretValues: Check = ({ subjects }, report) => {
  for (const subject of subjects.filter(({ object }) => holdsSecretValues(object)))
    report({
      code: 'render/secret-values',
      severity: 'error',
      subject,
      locked: true,
      message: 'The values of this Secret would be written to a file, which is likely to end up in git.',
      fix: 'Create it elsewhere and list it as `existing.secret(...)`, or use an ExternalSecret, a SealedSecret or SOPS. `--secrets omit` leaves it out of the folder, and `--secrets include` writes it.',
    });
};
