import type { k8s, KubernetesObject } from '@kubeloom/core';
import { cached, groupOf, resourceOf, type KnownKind } from '@kubeloom/core/internal';
import { catalogOf } from '../references/served';
import type { Review } from '../review';

/** A kind at one version, as the rules of admission name it. */
export interface Resource {
  /** With the definition that the cluster will have. */
  readonly info: KnownKind;
  readonly group: string;
  readonly version: string;
  readonly name: string;
  /** Absent when that is not known. */
  readonly namespaced: boolean | undefined;
  /** Those in which the server has the same objects. */
  readonly versions: readonly string[];
  /** Whether discovery shows that the cluster lacks it, and the bundle does not bring it. */
  readonly isLacking: boolean;
}

type ObjectType = Pick<KubernetesObject, 'apiVersion' | 'kind'>;
type Crd = k8s.CustomResourceDefinition & KubernetesObject;

const versionOf = ({ apiVersion }: Pick<ObjectType, 'apiVersion'>): string =>
  apiVersion.slice(apiVersion.indexOf('/') + 1);

function find({ before, scope }: Review, type: ObjectType): Resource {
  const group = groupOf(type.apiVersion);
  const defines = (object: KubernetesObject): object is Crd => {
    const { kind, spec } = object as Crd;
    return kind === 'CustomResourceDefinition' && spec?.group === group && spec.names?.kind === type.kind;
  };
  const isListed = scope.subjects.some(({ object }) => defines(object));
  const crd = isListed ? undefined : before.list('CustomResourceDefinition').find(defines);
  const info = ((crd && catalogOf(crd)) ?? scope.catalog).kindOf(type);
  const { served: all, silentGroups } = before.extent;
  const served = all?.filter(({ apiVersion, kind }) => kind === type.kind && groupOf(apiVersion) === group) ?? [];
  const versions = (served.length > 0 ? served : info.versions).map(versionOf);
  return {
    info,
    group,
    version: versionOf(type),
    name: served[0]?.resource ?? resourceOf(info),
    namespaced: served[0]?.namespaced ?? (info.scope && info.scope === 'namespaced'),
    versions,
    isLacking:
      !!all &&
      !isListed &&
      !silentGroups?.includes(group) &&
      !served.some(({ apiVersion }) => apiVersion === type.apiVersion),
  };
}

const found = new WeakMap<Review, Map<string, Resource>>();

export const resourceIn = (review: Review, type: ObjectType): Resource =>
  cached(
    cached(found, review, () => new Map()),
    `${type.apiVersion} ${type.kind}`,
    () => find(review, type),
  );
