import type { k8s, KubernetesObject } from '@kubeloom/core';
import {
  chargesOf,
  claimRefusal,
  holdsLate,
  ONE,
  resourceOf,
  roomOf,
  shortageOf,
  take,
  thousandthsOf,
  type Amounts,
  type Subject,
} from '@kubeloom/core/internal';
import { liveId, type Review } from '../review';
import { classesOf } from '../scheduler/volumes';
import { kindOf, type Cluster } from '../snapshot/cluster';
import type { Ledger } from './ledger';
import { rangesIn } from './made-pods';

export function claimUsage(spec: k8s.PersistentVolumeClaimSpec, cluster: Cluster): Amounts {
  const size = thousandthsOf(spec.resources?.requests?.storage ?? 0);
  const [only, ...others] = classesOf(spec, cluster);
  const prefixes = only && others.length === 0 ? ['', `${only}.storageclass.storage.k8s.io/`] : [''];
  const entries = prefixes.flatMap((prefix) => [
    [`${prefix}persistentvolumeclaims`, ONE],
    [`${prefix}requests.storage`, size],
  ]);
  return { 'count/persistentvolumeclaims': ONE, ...Object.fromEntries(entries) };
}

function serviceUsage({ type, ports = [], allocateLoadBalancerNodePorts }: k8s.ServiceSpec): Amounts {
  if (type !== 'NodePort' && type !== 'LoadBalancer') return {};
  const opened = ports.filter(({ nodePort }) => nodePort || allocateLoadBalancerNodePorts !== false);
  return { 'services.nodeports': opened.length * ONE, 'services.loadbalancers': type === 'NodePort' ? 0 : ONE };
}

function usageOf(object: KubernetesObject, { info }: Subject, cluster: Cluster): Amounts {
  const [resource, kind] = [resourceOf(info), kindOf(object)];
  const counts = info.group
    ? { [`count/${resource}.${info.group}`]: ONE }
    : { [`count/${resource}`]: ONE, [resource]: ONE };
  if (!object.spec || holdsLate(object.spec)) return counts;
  if (kind === 'PersistentVolumeClaim') return claimUsage(object.spec, cluster);
  return kind === 'Service' ? { ...counts, ...serviceUsage(object.spec) } : counts;
}

/** Charges what is no pod to the quotas, and holds claims to the LimitRanges. */
export function checkObjectQuota(review: Review, ledger: Ledger): void {
  const { before, after, report } = review;
  for (const subject of review.subjects) {
    const { object, id } = subject;
    const kind = kindOf(object);
    if (id.namespace === undefined || kind === 'Pod') continue;
    if (kind === 'PersistentVolumeClaim' && !holdsLate(object.spec)) {
      const { resources } = object.spec as k8s.PersistentVolumeClaimSpec;
      const refusal = claimRefusal(resources?.requests, rangesIn(id.namespace, review));
      if (refusal)
        report(
          'cluster/limit-range',
          subject,
          ['spec', ...refusal.pointer],
          `The server refuses it: ${refusal.reason}.`,
          refusal.fix,
        );
    }
    const quotas = ledger.of(id.namespace);
    if (quotas.length === 0) continue;
    const live = before.find(liveId(subject));
    const old = live ? usageOf(live, subject, before) : {};
    // A live claim has its class, whatever the default has become.
    const next =
      live && kind === 'PersistentVolumeClaim'
        ? { ...object, spec: { ...(live.spec as object), ...(object.spec as object) } }
        : object;
    const growth = Object.entries(usageOf(next, subject, after)).map(([name, amount]) => [
      name,
      amount - (old[name] ?? 0),
    ]);
    const charges = chargesOf(quotas, Object.fromEntries(growth));
    if (charges.length === 0 || !review.sees(kind, id.namespace)) continue;
    if (roomOf(charges) > 0) take(charges, 1);
    else
      report('cluster/quota', subject, [], `The server refuses it: ${shortageOf(charges)}.`, 'Have the quota raised.');
  }
}
