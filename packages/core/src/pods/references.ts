import type { Link, Located, NeedLink } from '../kinds/info/kind-info';
import { fieldsAt } from '../kinds/info/links';
import { asData, asList, isData, type Data, type Pointer } from '../values/data';
import { containersOf, type PodTemplate } from './templates';

/** How a pod uses an object: it reads its content as variables or files, runs as it, or only names it. */
export type PodUse = 'content' | 'account' | 'name';

export interface PodLink extends NeedLink {
  readonly use: PodUse;
}

/** The kind that a field names, by the field or, for a plain `name`, by the field that holds it. */
export const KIND_NAMED_BY: ReadonlyMap<unknown, string> = new Map([
  ['configMap', 'ConfigMap'],
  ['configMapRef', 'ConfigMap'],
  ['configMapKeyRef', 'ConfigMap'],
  ['secret', 'Secret'],
  ['secretRef', 'Secret'],
  ['secretKeyRef', 'Secret'],
  ['secretName', 'Secret'],
  ['nodePublishSecretRef', 'Secret'],
  ['claimName', 'PersistentVolumeClaim'],
  ['serviceAccountName', 'ServiceAccount'],
  ['priorityClassName', 'PriorityClass'],
  ['runtimeClassName', 'RuntimeClass'],
  ['service', 'Service'],
  ['serviceName', 'Service'],
]);

const MENTIONED = {
  serviceAccount: 'ServiceAccount',
  subdomain: 'Service',
  'resourceClaims.*.resourceClaimName': 'ResourceClaim',
  'resourceClaims.*.resourceClaimTemplateName': 'ResourceClaimTemplate',
  'volumes.*.ephemeral.volumeClaimTemplate.spec.storageClassName': 'StorageClass',
};

const NO_KEYS: readonly Located<string>[] = [];

function keysRead(source: Data, pointer: Pointer): readonly Located<string>[] {
  if (source.key !== undefined) return [{ value: source.key as string, pointer: [...pointer, 'key'] }];
  return source.items === undefined ? NO_KEYS : fieldsAt<string>(source, 'items.*.key', pointer);
}

function contentLink(kind: string, source: Data, pointer: Pointer, field: string): PodLink {
  const optional = source.optional !== undefined && source.optional !== false;
  const name = source[field] as string | undefined;
  return { kind, name, pointer: [...pointer, field], keys: keysRead(source, pointer), optional, use: 'content' };
}

/** Adds the objects that are named in a variable's source, an item of `envFrom`, a volume or a projection. */
function addSources(holder: unknown, pointer: Pointer, links: PodLink[]): void {
  const fields = asData(holder);
  for (const field in fields) {
    const source = fields[field];
    const kind = KIND_NAMED_BY.get(field);
    if (!isData(source)) continue;
    const inner = [...pointer, field];
    const nameField = ['secretName', 'claimName'].find((each) => each in source);
    if (nameField) links.push(contentLink(KIND_NAMED_BY.get(nameField) ?? '', source, inner, nameField));
    else if (kind) links.push(contentLink(kind, source, inner, 'name'));
    else if (field === 'projected')
      asList(source.sources).forEach((each, index) => addSources(each, [...inner, 'sources', index], links));
    // The volumes of storage drivers name a Secret one level down.
    else addSources({ secretRef: source.secretRef, nodePublishSecretRef: source.nodePublishSecretRef }, inner, links);
  }
}

/** What the variables of a container or an env patch read. */
export function envLinks({ env, envFrom }: Data, pointer: Pointer, links: PodLink[] = []): PodLink[] {
  asList(env).forEach((variable, index) => {
    const { valueFrom } = asData(variable);
    if (valueFrom !== undefined) addSources(valueFrom, [...pointer, 'env', index, 'valueFrom'], links);
  });
  asList(envFrom).forEach((source, index) => addSources(source, [...pointer, 'envFrom', index], links));
  return links;
}

/** The other names in a pod, which follow the bundle's `names` and are not judged. */
export function podMentions({ spec, specPointer }: PodTemplate): Link[] {
  return Object.entries(MENTIONED).flatMap(([path, kind]) =>
    fieldsAt<string>(spec, path, specPointer).map(({ value, pointer }) => ({ kind, name: value, pointer })),
  );
}

/** Everything that a pod names. */
export function podLinks(template: PodTemplate): PodLink[] {
  const { spec, specPointer } = template;
  const account = (spec.serviceAccountName ?? 'default') as string;
  const links: PodLink[] = [
    { kind: 'ServiceAccount', name: account, pointer: [...specPointer, 'serviceAccountName'], use: 'account' },
  ];
  const addName = (kind: string, name: unknown, ...steps: Pointer): void =>
    void (
      name !== undefined && links.push({ kind, name: name as string, pointer: [...specPointer, ...steps], use: 'name' })
    );
  addName('PriorityClass', spec.priorityClassName, 'priorityClassName');
  addName('RuntimeClass', spec.runtimeClassName, 'runtimeClassName');
  asList(spec.imagePullSecrets).forEach((secret, index) =>
    addName('Secret', asData(secret).name, 'imagePullSecrets', index, 'name'),
  );
  for (const { container, pointer, role } of containersOf(template))
    if (role !== 'ephemeral') envLinks(container, pointer, links);
  asList(spec.volumes).forEach((volume, index) => addSources(volume, [...specPointer, 'volumes', index], links));
  return links;
}
