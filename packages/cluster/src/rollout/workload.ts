import { isDeepStrictEqual } from 'node:util';
import type { k8s, KubernetesObject } from '@kubeloom/core';
import {
  amountsOf,
  asData,
  holdsLate,
  readLabels,
  readSelector,
  selectsAll,
  shareOf,
  valueAt,
  type Demand,
  type Labels,
  type Selector,
  type Subject,
} from '@kubeloom/core/internal';
import { liveId, type MadePod, type Review } from '../review';
import { Shape, type Board } from '../scheduler/board';
import { daemonTolerations, OF_LOST_NODES } from '../scheduler/tolerations';
import type { Claim } from '../scheduler/volumes';
import { countsOf } from './counts';
import type { LivePod, LivePods } from './live-pods';

/** How to tell the live pods of a custom kind. `undefined` for a built-in one, and where its template has no label. */
export function operatorSelector({ info, object, podTemplate }: Subject): Selector | undefined {
  const given = (info.podSelector && valueAt(object, info.podSelector)) ?? {
    matchLabels: podTemplate?.metadata.labels,
  };
  const selector = readSelector(given);
  return info.builtIn || selectsAll(selector) ? undefined : selector;
}

/** Whether a live pod may be of this template, by what a snapshot keeps. A webhook may have added containers. */
function looksLike(live: k8s.PodSpec, template: k8s.PodSpec): boolean {
  const factsOf = ({ containers, initContainers = [] }: k8s.PodSpec): unknown[] =>
    [...initContainers, ...containers].map(({ name, image, resources }) => [
      name,
      image,
      amountsOf(resources?.requests),
      amountsOf(resources?.limits),
    ]);
  const has = factsOf(live);
  return factsOf(template).every((facts) => holdsLate(facts) || has.some((each) => isDeepStrictEqual(each, facts)));
}

function hasKnownPlace(spec: k8s.PodSpec): boolean {
  const { nodeName, nodeSelector, affinity, tolerations, topologySpreadConstraints, hostNetwork, volumes = [] } = spec;
  if (!Array.isArray(volumes)) return false;
  const ports = [spec.containers, spec.initContainers ?? []].flat().map((container) => container.ports);
  const claims = volumes.map((volume: k8s.Volume) => volume.persistentVolumeClaim);
  return !holdsLate([
    nodeName,
    nodeSelector,
    affinity,
    tolerations,
    topologySpreadConstraints,
    hostNetwork,
    ports,
    claims,
  ]);
}

/** Only what a quota counts. */
function withoutPlace({
  containers,
  initContainers = [],
  affinity: _,
  volumes: __,
  ...rest
}: k8s.PodSpec): k8s.PodSpec {
  const withoutPorts = ({ ports: _, ...container }: k8s.Container): k8s.Container => container;
  return { ...rest, containers: containers.map(withoutPorts), initContainers: initContainers.map(withoutPorts) };
}

/** A workload of the bundle, beside what the cluster has of it. */
export class Workload {
  /** The pods of this apply. */
  readonly shape: Shape;
  /** Those of a later rollout that changes nothing of their size. */
  readonly nextShape: Shape;
  /** What a DaemonSet chooses its nodes by: the spec before admission adds to it. */
  readonly asWritten: k8s.PodSpec;
  /** Whether the scheduler is asked. If not, only quota limits its pods. */
  readonly isScheduled: boolean;
  readonly old: readonly LivePod[];
  /** Those of its former name, which make room and take no part in a rollout. */
  readonly former: readonly LivePod[];
  readonly replicas: number;
  readonly most: number;
  /** Whether the apply surely replaces the old pods. */
  readonly isChanged: boolean;
  /** Present for a StatefulSet. */
  readonly set: k8s.StatefulSetSpec | undefined;

  constructor(
    readonly demand: Demand,
    { pod }: MadePod,
    private readonly review: Review,
    board: Board,
    live: LivePods,
  ) {
    const { subject, runs } = demand;
    const [id, spec] = [liveId(subject), pod.spec as k8s.PodSpec];
    this.set =
      subject.info.builtIn && id.kind === 'StatefulSet' ? (subject.object.spec as k8s.StatefulSetSpec) : undefined;
    const isKnown = hasKnownPlace(spec) && !holdsLate(this.set?.volumeClaimTemplates);
    const isOurs = (spec.schedulerName ?? 'default-scheduler') === 'default-scheduler' && !spec.schedulingGates;
    if (!isKnown || !isOurs)
      review.note(
        'Pods with another scheduler, a scheduling gate or an open input for their place were given no node.',
      );
    this.isScheduled = isKnown && isOurs && review.sees('Node');

    const given = runs === 'on-each-node' ? daemonTolerations(spec.hostNetwork) : OF_LOST_NODES;
    const toSchedule = (each: k8s.PodSpec): k8s.PodSpec =>
      isKnown ? { ...each, tolerations: [...(each.tolerations ?? []), ...given] } : withoutPlace(each);
    const scheduled = toSchedule(spec);
    this.asWritten = toSchedule(demand.spec);
    const { revisionLabel, addedLabels = [] } = subject.info;
    const shapeOf = (revision: string): Shape => {
      const added = [...addedLabels.map((key) => [key, null]), ...(revisionLabel ? [[revisionLabel, revision]] : [])];
      const labels: Labels = { ...Object.fromEntries(added), ...readLabels(pod.metadata?.labels) };
      return board.add(new Shape(id.namespace ?? '', labels, scheduled));
    };
    // No label can have these values.
    [this.shape, this.nextShape] = [shapeOf('(this)'), shapeOf('(next)')];

    const selector = operatorSelector(subject);
    this.old = selector ? live.selected(id.namespace ?? '', selector) : live.of(id);
    const { renamedFrom, formerName } = subject;
    this.former = renamedFrom
      ? live.of({ ...renamedFrom, name: typeof formerName === 'string' ? formerName : renamedFrom.name })
      : [];
    this.isChanged = this.old.length > 0 && !this.old.some(({ shape }) => looksLike(shape.spec, spec));
    ({ replicas: this.replicas, most: this.most } = countsOf(demand, this.old.length, review));
  }

  /** How many of its pods a rollout may take down first. `undefined` when it has no rollout that can stall. */
  get unavailable(): number | undefined {
    const { runs, subject, unavailable } = this.demand;
    const strategy = asData(subject.object.spec).updateStrategy as k8s.StatefulSetUpdateStrategy &
      k8s.DaemonSetUpdateStrategy;
    if (holdsLate(strategy) || strategy?.type === 'OnDelete') return undefined;
    if (this.set) return strategy?.rollingUpdate?.partition ? undefined : 1;
    const { maxSurge = 0, maxUnavailable = 1 } = strategy?.rollingUpdate ?? {};
    if (runs === 'on-each-node')
      return shareOf(maxSurge, 1) > 0 ? 0 : Math.max(1, Math.ceil(shareOf(maxUnavailable, this.old.length)));
    return unavailable?.(this.replicas);
  }

  /** An old pod that a StatefulSet waits for, and so never replaces. */
  get awaited(): LivePod | undefined {
    if (!this.set || this.set.podManagementPolicy === 'Parallel' || this.unavailable === undefined) return undefined;
    return this.old.find((pod) => pod.isUnschedulable && this.indexOf(pod) < this.replicas);
  }

  /** The index of one of a StatefulSet's pods. */
  indexOf({ name }: LivePod): number {
    return Number(name.slice(name.lastIndexOf('-') + 1)) - (this.set?.ordinals?.start ?? 0);
  }

  /** What the pod with this index mounts, and which of those claims its controller has yet to make. */
  claimsOf(index: number): { all: Claim[]; fresh: Claim[] } {
    const { namespace, spec: pod } = this.shape;
    const { before, after } = this.review;
    const owner = this.demand.subject.object.metadata.name;
    const specOf = (claim: KubernetesObject | undefined): k8s.PersistentVolumeClaimSpec | undefined =>
      claim?.spec as never;
    const [all, fresh]: [Claim[], Claim[]] = [[], []];
    const add = (name: string, pointer: Claim['pointer'], template?: k8s.PersistentVolumeClaimSpec): void => {
      const live = specOf(before.get('PersistentVolumeClaim', name, namespace));
      const listed = specOf(after.get('PersistentVolumeClaim', name, namespace));
      const spec = live ?? listed ?? template;
      // One that is not shown may be bound already.
      if (!spec || holdsLate(spec) || (!live && !this.review.sees('PersistentVolumeClaim', namespace))) return;
      all.push({ name, namespace, spec, pointer });
      if (spec === template) fresh.push({ name, namespace, spec, pointer });
    };
    const templates = holdsLate(this.set?.volumeClaimTemplates) ? [] : (this.set?.volumeClaimTemplates ?? []);
    for (const { metadata, spec } of templates)
      add(`${metadata?.name}-${owner}-${index + (this.set?.ordinals?.start ?? 0)}`, [], spec);
    for (const [at, { name, persistentVolumeClaim: claim }] of (pod.volumes ?? []).entries())
      if (claim && !templates.some(({ metadata }) => metadata?.name === name)) add(claim.claimName, ['volumes', at]);
    return { all, fresh };
  }
}
