// Read from External Secrets at commit cc5bfbc223, after v2.9.0.
import { casesOf, isLate, listedValues } from '../../expressions';
import type { KubernetesObject } from '../../values/objects';
import type { KindInfo, NeedLink, ProvidedObject } from '../info/kind-info';
import { fieldAt, fieldsAt, isOpenAt, keysAt, namedBelow, namesAt, READY } from '../info/links';
import { referenceOf, referencesAt } from '../info/links';

const group = 'external-secrets.io';
const STORE = { kind: 'SecretStore', group };
const GENERATOR = { kind: '', group: `generators.${group}` };
const STORE_FIELDS = ['secretStoreRef', 'data.*.sourceRef.storeRef', 'dataFrom.*.sourceRef.storeRef'];
const KEY_FIELDS = [
  'target.creationPolicy',
  'target.template.mergePolicy',
  'target.template.data',
  'target.template.templateFrom.*',
  'data.*.secretKey',
  'dataFrom',
];

/** @param spec - An ExternalSecret's, wherever it stands. */
function targetName(spec: unknown, kind: string, ownName: string): string | undefined {
  const isMade =
    fieldAt(spec, 'target.creationPolicy') !== 'None' && (fieldAt(spec, 'target.manifest.kind') ?? 'Secret') === kind;
  return isMade ? fieldAt(spec, 'target.name') || ownName : undefined;
}

/** The keys that an entry of `templateFrom` writes, with `undefined` for those that its text decides. */
function keysFrom(source: unknown): (string | undefined)[] {
  const target = fieldAt<unknown>(source, 'target') ?? 'Data';
  if (typeof target === 'string' && /^(annotations|labels)$/i.test(target)) return [];
  const isLiteral = fieldAt(source, 'literal') !== undefined;
  if (target !== 'Data' || isLiteral || isOpenAt(source, 'configMap.items', 'secret.items')) return [undefined];
  return [...fieldsAt(source, 'configMap.items.*'), ...fieldsAt(source, 'secret.items.*')].map(({ value }) =>
    (fieldAt(value, 'templateAs') ?? 'Values') === 'Values' ? fieldAt(value, 'key') : undefined,
  );
}

function targetKeys(spec: unknown): (string | undefined)[] | undefined {
  // These two policies keep the keys that others have written.
  if (isOpenAt(spec, ...KEY_FIELDS) || /^(CreateOr)?Merge$/.test(fieldAt(spec, 'target.creationPolicy') ?? ''))
    return undefined;
  const template = fieldAt<unknown>(spec, 'target.template');
  const sources = fieldsAt(template, 'templateFrom.*');
  const templated = [...keysAt(template, 'data'), ...sources.flatMap(({ value }) => keysFrom(value))];
  const isReplaced = templated.length + sources.length > 0 && fieldAt(template, 'mergePolicy') !== 'Merge';
  if (isReplaced) return templated;
  if (fieldsAt(spec, 'dataFrom.*').length > 0) return undefined;
  return [...fieldsAt<string>(spec, 'data.*.secretKey').map(({ value }) => value), ...templated];
}

/** `undefined` where an input decides. */
function onlyMerges(spec: unknown): boolean | undefined {
  const given = fieldAt<unknown>(spec, 'target.creationPolicy');
  if (!isLate(given)) return given === 'Merge';
  const mayMerge = casesOf({ policy: given as unknown }).some(({ object: { policy } }) =>
    isLate(policy) ? listedValues(policy)?.includes('Merge') !== false : policy === 'Merge',
  );
  return mayMerge ? undefined : false;
}

function target<K extends string>(kind: K): ProvidedObject<KubernetesObject, K> {
  return {
    kind,
    name: ({ spec, metadata }) => targetName(spec, kind, metadata.name),
    isBorrowed: ({ spec }) => onlyMerges(spec),
    keys: ({ spec }) => targetKeys(spec),
  };
}

const IN_MANY_NAMESPACES: ProvidedObject = {
  kind: 'Secret',
  name: (object) =>
    targetName(
      fieldAt(object, 'spec.externalSecretSpec'),
      'Secret',
      fieldAt(object, 'spec.externalSecretName') || object.metadata.name,
    ),
  isBorrowed: (object) => onlyMerges(fieldAt(object, 'spec.externalSecretSpec')),
  namespaces: (object) =>
    (fieldAt(object, 'spec.namespaceSelector') ?? fieldAt(object, 'spec.namespaceSelectors')) ||
    isOpenAt(object, 'spec.namespaces.*')
      ? 'any'
      : fieldsAt<string>(object, 'spec.namespaces.*').map(({ value }) => value),
};

function templatesAt(object: KubernetesObject, template: string): NeedLink[] {
  return Object.entries({ configMap: 'ConfigMap', secret: 'Secret' }).flatMap(([field, kind]) =>
    fieldsAt(object, `${template}.templateFrom.*.${field}`).map((found) => ({
      ...referenceOf(found, { kind }),
      keys: fieldsAt<string>(found.value, 'items.*.key', found.pointer),
    })),
  );
}

function readByExternalSecret(external: KubernetesObject): NeedLink[] {
  const { spec, metadata } = external;
  // It writes nothing while the Secret is missing, and looks again only at its next refresh.
  const merged = onlyMerges(spec) && targetName(spec, 'Secret', metadata.name);
  return [
    ...STORE_FIELDS.flatMap((path) => referencesAt(external, `spec.${path}`, STORE)),
    ...referencesAt(external, 'spec.dataFrom.*.sourceRef.generatorRef', GENERATOR),
    ...templatesAt(external, 'spec.target.template'),
    ...(merged ? [{ kind: 'Secret', name: merged, pointer: ['spec', 'target', 'name'] }] : []),
  ];
}

/** Each provider has fields of its own for its credentials, and all use the same few shapes. */
function credentialsOf(store: KubernetesObject): NeedLink[] {
  return namedBelow(store, 'spec.provider').flatMap((found) => {
    const { value, field, pointer } = found;
    if (/^serviceAccount(Ref)?$/.test(field)) return referenceOf(found, { kind: 'ServiceAccount' });
    if (field === 'caProvider') return referenceOf(found, { kind: String(value.type) });
    if (field === 'credConfig') return referenceOf(found, { kind: 'ConfigMap' });
    if (value.key === undefined && !pointer.some((step) => /secretRef$/i.test(String(step)))) return [];
    const link = referenceOf(found, { kind: 'Secret' });
    // A webhook's templates get every key.
    return pointer.includes('secrets') ? { ...link, keys: [] } : link;
  });
}

export const externalSecrets = [
  {
    group,
    kind: 'ExternalSecret',
    needs: readByExternalSecret,
    provides: { secret: target('Secret') },
    alsoProvides: () => [target('ConfigMap')],
    readyWhen: READY,
  },
  {
    group,
    kind: 'PushSecret',
    needs: (push) => [
      ...referencesAt(push, 'spec.secretStoreRefs.*', STORE),
      ...namesAt(push, 'spec.selector.secret.name', { kind: 'Secret' }),
      ...referencesAt(push, 'spec.selector.generatorRef', GENERATOR),
      ...templatesAt(push, 'spec.template'),
    ],
    readyWhen: READY,
  },
  {
    group,
    kind: 'SecretStore',
    needs: (store) => credentialsOf(store).map((link) => ({ ...link, namespace: undefined })),
    readyWhen: READY,
  },
  {
    group,
    kind: 'ClusterSecretStore',
    scope: 'cluster',
    // One with no namespace is read from that of each ExternalSecret.
    needs: (store) => credentialsOf(store).filter(({ namespace }) => namespace !== undefined),
    readyWhen: READY,
  },
  {
    group,
    kind: 'ClusterExternalSecret',
    scope: 'cluster',
    needs: (object) =>
      STORE_FIELDS.flatMap((path) => referencesAt(object, `spec.externalSecretSpec.${path}`, STORE)).filter(
        ({ kind }) => kind === 'ClusterSecretStore',
      ),
    alsoProvides: () => [IN_MANY_NAMESPACES],
    readyWhen: READY,
  },
  { group, kind: 'ClusterPushSecret', scope: 'cluster', readyWhen: READY },
  { group: GENERATOR.group, kind: 'ClusterGenerator', scope: 'cluster' },
] as const satisfies readonly KindInfo[];
