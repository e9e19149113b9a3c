import type { k8s, KubernetesObject } from '@kubeloom/core';
import { amountsOf, cached, holdsLate, ONE, podCharges, Quota, take, type Charge } from '@kubeloom/core/internal';
import { liveId, type Review } from '../review';
import type { Shape } from '../scheduler/board';
import { hasEnded, type Live } from '../snapshot/cluster';
import type { LivePods } from './live-pods';

/** The entries of a quota that pods are charged to. */
const OF_PODS = /^(count\/)?pods$|^(requests\.|limits\.)(?!storage$)|^(cpu|memory|ephemeral-storage|hugepages-.*)$/;

/** The quotas of each namespace once the bundle is applied, with what is in use before it is. */
export class Ledger {
  private readonly quotas = new Map<string, readonly Quota[]>();
  private readonly charges = new Map<Shape, readonly Charge[]>();

  constructor(
    private readonly review: Review,
    private readonly live: LivePods,
  ) {}

  of(namespace: string): readonly Quota[] {
    return cached(this.quotas, namespace, () => this.read(namespace));
  }

  chargesOf(shape: Shape): readonly Charge[] {
    return cached(this.charges, shape, () => podCharges(this.of(shape.namespace), shape.spec));
  }

  private read(namespace: string): Quota[] {
    const { before, after, sees, subjects } = this.review;
    sees('ResourceQuota', namespace);
    const objects = after.list<k8s.ResourceQuota & KubernetesObject>('ResourceQuota', namespace);
    const known = objects.filter(({ spec }) => !holdsLate(spec));
    if (known.length === 0) return [];
    const countsPods = sees('Pod', namespace);
    // Without the pods, there is no telling how much of what is in use an old version would give back.
    const isAllNew = (): boolean =>
      subjects
        .filter(({ podTemplate, id }) => podTemplate && id.namespace === namespace)
        .every((subject) => before.shows(subject.id.kind, namespace) && !before.find(liveId(subject)));
    const trustsStatus = !countsPods && isAllNew();

    const quotas = known.map((object) => {
      const quota = new Quota(object);
      const used = before.get<Live<k8s.ResourceQuota>>('ResourceQuota', object.metadata.name, namespace)?.status?.used;
      for (const [name, amount] of Object.entries(amountsOf(used)))
        if (trustsStatus || !OF_PODS.test(name)) quota.used[name] = amount;
      return quota;
    });
    if (trustsStatus) return quotas;
    for (const { shape } of this.live.in(namespace))
      take(
        cached(this.charges, shape, () => podCharges(quotas, shape.spec)),
        1,
      );
    const ended = before.list<k8s.Pod>('Pod', namespace).filter(hasEnded).length;
    for (const quota of quotas) if (quota.covers(undefined)) take([{ quota, name: 'count/pods', amount: ONE }], ended);
    return quotas;
  }
}
