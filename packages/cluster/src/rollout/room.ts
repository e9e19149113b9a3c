import type { Pointer } from '@kubeloom/core';
import { cached, chargesOf, roomOf, shortageOf, take, type Charge } from '@kubeloom/core/internal';
import type { Review } from '../review';
import type { Board, Host, Pod, Shape } from '../scheduler/board';
import { nodeObstacle } from '../scheduler/nodes';
import { Scheduler } from '../scheduler/scheduler';
import { Volumes } from '../scheduler/volumes';
import { Dice } from './dice';
import type { Ledger } from './ledger';
import { claimUsage } from './object-quota';
import type { Workload } from './workload';

/** What keeps a pod from running. */
export interface Stop {
  readonly by: 'quota' | 'nodes';
  readonly why: string;
  /** From the pod's spec. Absent when it is their number that is at fault. */
  readonly pointer?: Pointer;
}

/** One pod that a controller wants. */
export interface Wish {
  readonly workload: Workload;
  readonly shape: Shape;
  readonly index: number;
  /** The only node that will do. */
  readonly only?: Host | undefined;
  /** The nodes to try first. */
  readonly preferred?: readonly Host[] | undefined;
}

export interface Outcome {
  /** Those that run. */
  readonly pods: readonly Pod[];
  readonly wanted: number;
  /** Absent when all do. */
  readonly stop?: Stop | undefined;
}

/** An old pod in a rollout. */
export interface Leaving {
  readonly pod: Pod;
  readonly index: number;
  readonly isReady: boolean;
}

/** The quotas and the nodes of a cluster, as pods come and go. */
export class Room {
  readonly dice = new Dice();
  private readonly schedulers = new Map<Shape, Scheduler>();
  private readonly volumes: Volumes;
  private readonly claimed = new Set<string>();
  private readonly gone = new Set<Pod>();

  constructor(
    private readonly review: Review,
    readonly board: Board,
    private readonly ledger: Ledger,
  ) {
    this.volumes = new Volumes(review, board);
  }

  schedulerOf(shape: Shape): Scheduler {
    return cached(this.schedulers, shape, () => new Scheduler(shape, this.board, this.volumes, this.review));
  }

  /** Takes room for a pod. `undefined` when there is none, and then nothing has changed. */
  add(wish: Wish): Pod | undefined {
    const undo = this.board.journal.mark();
    const pod = this.refusal(wish) ? undefined : this.place(wish);
    if (!pod) undo();
    return pod;
  }

  /** Whether there would be room for the wish with that pod gone. */
  fitsWithout(pod: Pod, wish: Wish): boolean {
    const undo = this.board.journal.mark();
    this.remove(pod);
    const fits = this.add(wish) !== undefined;
    undo();
    return fits;
  }

  /** Why `add` finds no room. */
  stopOf(wish: Wish): Stop {
    const undo = this.board.journal.mark();
    const short = this.refusal(wish);
    const why = short && shortageOf(short);
    undo();
    if (why) return { by: 'quota', why };
    const { all } = wish.workload.claimsOf(wish.index);
    const { text, pointer } = this.schedulerOf(wish.shape).explain(all, wish.only ? [wish.only] : this.board.hosts);
    return { by: 'nodes', why: text, pointer };
  }

  remove(pod: Pod): void {
    if (this.gone.has(pod)) return;
    this.gone.add(pod);
    this.board.journal.record(() => this.gone.delete(pod));
    this.board.move(pod, undefined);
    this.charge(this.ledger.chargesOf(pod.shape), -1);
  }

  /** Pods that have ended hold no room, but count as objects. */
  keepEnded(shape: Shape, count: number): void {
    this.charge(
      this.ledger.chargesOf(shape).filter(({ name }) => name === 'count/pods'),
      count,
    );
  }

  /** Undoes a `remove` of long ago. */
  restore(pod: Pod, host: Host | undefined): void {
    if (!this.gone.delete(pod)) return;
    this.board.journal.record(() => this.gone.add(pod));
    this.board.move(pod, host);
    this.charge(this.ledger.chargesOf(pod.shape), 1);
  }

  private charge(charges: readonly Charge[], count: number): void {
    if (charges.length === 0) return;
    take(charges, count);
    this.board.journal.record(() => take(charges, -count));
  }

  /** Charges the pod and its new claims, up to the first for which there is no room. */
  private refusal({ workload, shape, index }: Wish): readonly Charge[] | undefined {
    const ofClaims = workload.claimsOf(index).fresh.flatMap(({ namespace, name, spec }) => {
      const key = `${namespace}/${name}`;
      if (this.claimed.has(key)) return [];
      this.claimed.add(key);
      this.board.journal.record(() => this.claimed.delete(key));
      return [chargesOf(this.ledger.of(namespace), claimUsage(spec, this.review.after))];
    });
    for (const charges of [...ofClaims, this.ledger.chargesOf(shape)]) {
      if (roomOf(charges) < 1) return charges;
      this.charge(charges, 1);
    }
    return undefined;
  }

  private place({ workload, shape, index, only, preferred = [] }: Wish): Pod | undefined {
    const pod: Pod = { shape, host: undefined };
    if (!workload.isScheduled) return pod;
    const scheduler = this.schedulerOf(shape);
    const { all } = workload.claimsOf(index);
    const hosts = only ? [only].filter(({ node }) => !nodeObstacle(node, shape.spec)) : scheduler.hosts;
    const start = this.dice.next();
    const host =
      (preferred.length > 0 && scheduler.find(all, preferred)) ||
      scheduler.find(all, hosts, start) ||
      scheduler.preempt(all, hosts, start, (victim) => this.remove(victim));
    if (!host) return undefined;
    this.volumes.bind(all, host);
    this.board.move(pod, host);
    return pod;
  }
}
