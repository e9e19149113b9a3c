import type { KubernetesObject } from '../../values/objects';
import type { KindInfo } from '../info/kind-info';
import { fieldAt, fieldsAt, namesAt, READY, referencesAt, secretsAt } from '../info/links';

const group = 'cert-manager.io';
const FORMAT_KEYS = new Map<unknown, string>([
  ['DER', 'key.der'],
  ['CombinedPEM', 'tls-combined.pem'],
]);

function secretKeys(certificate: KubernetesObject): (string | undefined)[] {
  const stores = (type: string, ending: string): string[] =>
    fieldAt(certificate, `spec.keystores.${type}.create`) ? [`keystore.${ending}`, `truststore.${ending}`] : [];
  const formats = fieldsAt(certificate, 'spec.additionalOutputFormats.*.type').map(({ value }) =>
    FORMAT_KEYS.get(value),
  );
  return ['tls.crt', 'tls.key', 'ca.crt', ...stores('jks', 'jks'), ...stores('pkcs12', 'p12'), ...formats];
}

export const certManager = [
  {
    group,
    kind: 'Certificate',
    needs: (certificate) => [
      ...referencesAt(certificate, 'spec.issuerRef', { kind: 'Issuer', group }),
      ...secretsAt(certificate, 'spec.keystores.jks.passwordSecretRef', 'spec.keystores.pkcs12.passwordSecretRef'),
    ],
    provides: {
      secret: { kind: 'Secret', name: (certificate) => fieldAt(certificate, 'spec.secretName'), keys: secretKeys },
    },
    readyWhen: READY,
  },
  {
    group,
    kind: 'Issuer',
    needs: (issuer) => [
      ...namesAt(issuer, 'spec.ca.secretName', { kind: 'Secret' }),
      ...secretsAt(issuer, 'spec.vault.auth.tokenSecretRef', 'spec.vault.auth.appRole.secretRef'),
    ],
    readyWhen: READY,
  },
  // Its Secrets are in a namespace that a flag of the controller names.
  { group, kind: 'ClusterIssuer', scope: 'cluster', readyWhen: READY },
] as const satisfies readonly KindInfo[];
