import { SERVER_DEFAULTS } from '@kubeloom/core/internal';
import { minorOf } from './history';
import { fieldKey, type Api, type Field, type Struct } from './model';

/** What the hover text is made from. The schema's own descriptions are not ours to repeat. */
export interface HoverFacts {
  readonly api: Api;
  readonly versions: readonly string[];
  readonly since: ReadonlyMap<string, number>;
}

const packageOf = (id: string): string => id.slice(0, id.lastIndexOf('.'));

/** A struct's entry in the API reference, whose anchors are made of its name, version and API group. */
export function referenceLink({ id }: Struct, { api, versions }: HoverFacts): string {
  const [folder, version, name] = id.split('.').slice(-3);
  const apiVersion = api.kinds.find((kind) => packageOf(kind.id) === packageOf(id))?.apiVersion;
  const group = apiVersion?.includes('/') ? apiVersion.split('/')[0] : folder;
  const anchor = `${name}-${version}-${group}`.toLowerCase().replaceAll('.', '-');
  const release = `v1.${minorOf(versions.at(-1) ?? '')}`;
  return `[API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/${release}/#${anchor})`;
}

function serverDefault(typeName: string, { name }: Field): string | undefined {
  const { written, implied } = SERVER_DEFAULTS.get(typeName) ?? {};
  const value = written?.[name] ?? implied?.[name];
  // A function gives a default that depends on other fields, or none, and a struct's defaults are those of its fields.
  if (value === undefined || typeof value === 'function' || typeof value === 'object') return undefined;
  return `Server default: \`${typeof value === 'string' ? `'${value}'` : String(value)}\`.`;
}

/** The TSDoc of one of Kubernetes' own fields. */
export function hoverText(struct: Struct, typeName: string, field: Field, facts: HoverFacts): string {
  const since = facts.since.get(fieldKey(struct, field));
  const keys = field.shape.is === 'list' ? field.shape.keys : undefined;
  const sentences = [
    serverDefault(typeName, field),
    keys && `Items are told apart by ${keys.map((key) => `\`${key}\``).join(' and ')}.`,
    since !== undefined && `First seen in Kubernetes 1.${since}.`,
    referenceLink(struct, facts),
  ];
  return `/** ${sentences.filter(Boolean).join(' ')} */`;
}
