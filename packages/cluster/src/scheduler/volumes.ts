import type { k8s, Pointer } from '@kubeloom/core';
import { matches, thousandthsOf } from '@kubeloom/core/internal';
import type { Review } from '../review';
import { DEFAULT_CLASS, type Cluster, type Live } from '../snapshot/cluster';
import type { Board, Host } from './board';
import type { Filter } from './filter';
import { isSelected } from './nodes';

const PLACE_LABELS = ['topology.kubernetes.io/zone', 'topology.kubernetes.io/region'];

/** A claim that a pod mounts. */
export interface Claim {
  readonly name: string;
  readonly namespace: string;
  readonly spec: k8s.PersistentVolumeClaimSpec;
  /** From the pod's spec. */
  readonly pointer: Pointer;
}

/** The names that a claim's class may have: with none given, the server picks among the default ones. */
export function classesOf({ storageClassName }: k8s.PersistentVolumeClaimSpec, cluster: Cluster): string[] {
  if (storageClassName !== undefined) return [storageClassName];
  const defaults = cluster
    .list('StorageClass')
    .filter(({ metadata }) => metadata.annotations?.[DEFAULT_CLASS] === 'true');
  return defaults.length > 0 ? defaults.map(({ metadata }) => metadata.name) : [''];
}

function reaches({ metadata, spec }: k8s.PersistentVolume, { node, labels }: Host): boolean {
  const isPlaced = PLACE_LABELS.some((key) => key in labels);
  const isInPlace = (key: string): boolean => metadata?.labels?.[key]?.split('__').includes(labels[key] ?? '') ?? true;
  return isSelected(node, spec?.nodeAffinity?.required) && (!isPlaced || PLACE_LABELS.every(isInPlace));
}

function provisions({ provisioner, allowedTopologies = [] }: k8s.StorageClass, { labels }: Host): boolean {
  const isIn = ({ matchLabelExpressions = [] }: k8s.TopologySelectorTerm): boolean =>
    matchLabelExpressions.every(({ key, values }) => values.includes(labels[key] ?? ''));
  return (
    provisioner !== 'kubernetes.io/no-provisioner' && (allowedTopologies.length === 0 || allowedTopologies.some(isIn))
  );
}

const sizeOf = (volume: k8s.PersistentVolume): number => thousandthsOf(volume.spec?.capacity?.storage ?? 0);
const keyOf = ({ namespace, name }: Claim): string => `${namespace}/${name}`;

/** Which volume each claim has, or can get. */
export class Volumes {
  private readonly bound = new Map<string, k8s.PersistentVolume>();
  private readonly taken = new Set<k8s.PersistentVolume>();
  private spare: k8s.PersistentVolume[] | undefined;

  constructor(
    private readonly review: Review,
    private readonly board: Board,
  ) {}

  filter(claim: Claim): Filter {
    const { after, sees } = this.review;
    const { name, spec, pointer } = claim;
    if (
      spec.accessModes?.includes('ReadWriteOncePod') &&
      this.board.mounting.get(keyOf(claim))?.some(({ pods }) => pods.size)
    )
      return () => ({ text: `no access to the claim ${name}, which another pod has to itself`, pointer });
    const volume = spec.volumeName
      ? after.get<k8s.PersistentVolume>('PersistentVolume', spec.volumeName)
      : this.bound.get(keyOf(claim));
    const away = { text: `no access to the volume of the claim ${name}`, pointer };
    if (volume) return (host) => (reaches(volume, host) ? undefined : away);
    if (!sees('PersistentVolume') || spec.volumeName || !sees('StorageClass')) return () => undefined;

    const classes = classesOf(spec, after).flatMap((each) => after.get<k8s.StorageClass>('StorageClass', each) ?? []);
    const offers = this.offersFor(claim);
    const lacking = { text: `no volume for the claim ${name}`, pointer };
    return (host) =>
      classes.some((each) => provisions(each, host)) || offers.some((each) => reaches(each, host))
        ? undefined
        : lacking;
  }

  /** Gives the claim the smallest spare volume that the node reaches, if there is one. */
  bind(claim: Claim, host: Host): void {
    const key = keyOf(claim);
    const volume =
      claim.spec.volumeName || this.bound.has(key)
        ? undefined
        : this.offersFor(claim).find((each) => reaches(each, host));
    if (!volume) return;
    this.bound.set(key, volume);
    this.taken.add(volume);
    this.board.journal.record(() => void (this.bound.delete(key) && this.taken.delete(volume)));
  }

  private offersFor({ name, namespace, spec }: Claim): k8s.PersistentVolume[] {
    const { before, after } = this.review;
    this.spare ??= after
      .list<k8s.PersistentVolume>('PersistentVolume')
      .filter(
        ({ metadata }) =>
          before.get<Live<k8s.PersistentVolume>>('PersistentVolume', metadata?.name ?? '')?.status?.phase !== 'Bound',
      )
      .sort((a, b) => sizeOf(a) - sizeOf(b));
    const classes = classesOf(spec, after);
    return this.spare.filter((volume) => {
      const { claimRef, storageClassName = '', accessModes = [], volumeMode = 'Filesystem' } = volume.spec ?? {};
      if (this.taken.has(volume) || sizeOf(volume) < thousandthsOf(spec.resources?.requests?.storage ?? 0))
        return false;
      if (claimRef) return claimRef.name === name && claimRef.namespace === namespace;
      return (
        classes.includes(storageClassName) &&
        volumeMode === (spec.volumeMode ?? 'Filesystem') &&
        (spec.accessModes ?? []).every((mode) => accessModes.includes(mode)) &&
        matches(spec.selector ?? {}, volume.metadata?.labels) !== false
      );
    });
  }
}
