// Reads what `kubeloom snapshot` and `kubectl get` write.
import type { KubernetesObject, Pointer } from '@kubeloom/core';
import {
  asData,
  cached,
  formatPath,
  isData,
  STANDARD_CATALOG,
  titleOf,
  typeOf,
  typeOfChild,
  type Data,
  type ValueType,
} from '@kubeloom/core/internal';
import { Cluster, EVERYWHERE, kindOf, type Extent } from './cluster';
import { API_VERSION, type SnapshotFile } from './format';

function refuse(fault: string): never {
  throw new Error(`${fault}. Give what \`kubeloom snapshot\` or \`kubectl get -o json\` wrote, unchanged.`);
}

/** The first field that is a list where it should be none, or the like. The checks count on the shapes. */
function misshapen(value: unknown, type: ValueType | undefined): Pointer | undefined {
  if (value === null || !type || !(type.is === 'list' || type.is === 'map' || type.is === 'struct')) return undefined;
  if (type.is === 'list' ? !Array.isArray(value) : !isData(value)) return [];
  for (const [key, inner] of type.is === 'list' ? (value as unknown[]).entries() : Object.entries(value as Data)) {
    const pointer = inner === null && type.is === 'list' ? [] : misshapen(inner, typeOfChild(type, key));
    if (pointer) return [key, ...pointer];
  }
  return undefined;
}

function objectOf(item: unknown, type: Data = {}): KubernetesObject {
  const object = isData(item) && item.kind === undefined ? { ...type, ...item } : asData(item);
  const { apiVersion, kind, metadata, spec } = object;
  if (![apiVersion, kind, asData(metadata).name].every((each) => typeof each === 'string'))
    refuse(
      `Found ${isData(item) ? 'an object that lacks apiVersion, kind or metadata.name' : `${typeOf(item)} in place of an object`}`,
    );
  const title = titleOf({ kind, name: asData(metadata).name });
  if (kind === 'Pod' && spec && !Array.isArray(asData(spec).containers)) refuse(`${title} has no containers`);
  // A definition's schema is read when it is needed, and has errors of its own.
  const pointer =
    kind === 'CustomResourceDefinition' ? undefined : misshapen(object, STANDARD_CATALOG.schemaOf(object)?.type);
  if (pointer) refuse(`${formatPath(pointer)} of ${title} has the wrong type`);
  return object as KubernetesObject;
}

/** Gathers documents into one cluster. */
export class ClusterReader {
  private readonly objects: KubernetesObject[][] = [];
  private readonly shown = new Map<string, Set<string>>();
  /** The kinds of which the last page has yet to come. */
  private readonly unfinished = new Set<string>();
  private discovery: Omit<Extent, 'shown'> = {};

  get isEmpty(): boolean {
    return this.objects.length === 0;
  }

  add(document: unknown): void {
    const { apiVersion, kind, items, metadata } = asData(document);
    if (Array.isArray(document)) this.addList(document.map((item) => objectOf(item)));
    else if (kind === 'Snapshot' && String(apiVersion).startsWith('kubeloom/')) this.addSnapshot(asData(document));
    else if (typeof kind === 'string' && kind.endsWith('List') && (Array.isArray(items) || items === null)) {
      const type = kind === 'List' ? {} : { apiVersion, kind: kind.slice(0, -'List'.length) };
      this.addList(
        (items ?? []).map((item) => objectOf(item, type)),
        Boolean(asData(metadata).continue),
      );
    } else {
      const object = objectOf(document);
      // One object says nothing of the others, but nodes are given to be scheduled on.
      if (object.kind === 'Node') this.addList([object]);
      else this.objects.push([object]);
    }
  }

  cluster(): Cluster {
    const shown = new Map([...this.shown].filter(([kind]) => !this.unfinished.has(kind)));
    return new Cluster(this.objects.flat(), { ...this.discovery, shown });
  }

  private show(kind: string, namespace: string): void {
    cached(this.shown, kind, () => new Set()).add(namespace);
  }

  /** A list counts as whole for the kinds in it: in its one namespace, or with several in all. */
  private addList(objects: KubernetesObject[], continues = false): void {
    const namespaces = new Set(objects.flatMap(({ metadata }) => metadata.namespace ?? []));
    for (const object of objects) {
      const kind = kindOf(object);
      this.show(kind, namespaces.size > 1 ? EVERYWHERE : (object.metadata.namespace ?? EVERYWHERE));
      this.unfinished[continues ? 'add' : 'delete'](kind);
    }
    this.objects.push(objects);
  }

  private addSnapshot(document: Data): void {
    if (document.apiVersion !== API_VERSION)
      throw new Error('The snapshot is of a later kubeloom. Upgrade this one, or take the snapshot again with it.');
    const { kubernetes, shown, served, silentGroups, items } = document as unknown as SnapshotFile;
    const isWhole = isData(shown) && [served, silentGroups, items, ...Object.values(shown)].every(Array.isArray);
    if (!isWhole || !served.every(({ apiVersion }) => typeof apiVersion === 'string'))
      refuse('The snapshot is damaged');
    for (const [kind, namespaces] of Object.entries(shown)) for (const each of namespaces) this.show(kind, each);
    this.discovery = { served, silentGroups, minor: Number(/^1\.(\d+)/.exec(kubernetes)?.[1]) || undefined };
    this.objects.push(items.map((item) => objectOf(item)));
  }
}
