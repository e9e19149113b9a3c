import type { KubernetesObject } from '../../values/objects';
import type { KindInfo } from '../info/kind-info';
import { fieldAt, fieldsAt, keysAt, namesAt, READY, referencesAt } from '../info/links';

const group = 'external-secrets.io';
const STORE = { kind: 'SecretStore', group };
const STORE_FIELDS = ['spec.secretStoreRef', 'spec.data.*.sourceRef.storeRef', 'spec.dataFrom.*.sourceRef.storeRef'];

function secretName(external: KubernetesObject): string | undefined {
  const makesOne =
    fieldAt(external, 'spec.target.creationPolicy') !== 'None' && !fieldAt(external, 'spec.target.manifest');
  return makesOne ? fieldAt(external, 'spec.target.name') || external.metadata.name : undefined;
}

function secretKeys(external: KubernetesObject): string[] | undefined {
  const has = (path: string): boolean => fieldsAt(external, path).length > 0;
  // With `Merge`, the Secret is someone else's and keeps their keys.
  if (has('spec.target.template.templateFrom.*') || fieldAt(external, 'spec.target.creationPolicy') === 'Merge')
    return undefined;
  const templated = keysAt(external, 'spec.target.template.data');
  // The keys of a template are templates too.
  if (templated.some((key) => key.includes('{{'))) return undefined;
  if (templated.length > 0 && fieldAt(external, 'spec.target.template.mergePolicy') !== 'Merge') return templated;
  if (has('spec.dataFrom.*')) return undefined;
  return [...fieldsAt<string>(external, 'spec.data.*.secretKey').map(({ value }) => value), ...templated];
}

export const externalSecrets = [
  {
    group,
    kind: 'ExternalSecret',
    needs: (external) => STORE_FIELDS.flatMap((path) => referencesAt(external, path, STORE)),
    provides: { secret: { kind: 'Secret', name: secretName, keys: secretKeys } },
    readyWhen: READY,
  },
  {
    group,
    kind: 'PushSecret',
    needs: (push) => [
      ...referencesAt(push, 'spec.secretStoreRefs.*', STORE),
      ...namesAt(push, 'spec.selector.secret.name', { kind: 'Secret' }),
    ],
    readyWhen: READY,
  },
  { group, kind: 'SecretStore', readyWhen: READY },
  { group, kind: 'ClusterSecretStore', scope: 'cluster', readyWhen: READY },
  { group, kind: 'ClusterExternalSecret', scope: 'cluster', readyWhen: READY },
  { group, kind: 'ClusterPushSecret', scope: 'cluster', readyWhen: READY },
  { group: `generators.${group}`, kind: 'ClusterGenerator', scope: 'cluster' },
] as const satisfies readonly KindInfo[];
