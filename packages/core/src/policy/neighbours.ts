import { PodIndex } from '../check/across/pod-index';
import type { Workload } from '../check/across/world';
import type { Selector } from '../check/selectors';
import type { Scope, Subject } from '../check/types';
import { kindSchema } from '../schema/lookup';
import { asData, isData, valueAt } from '../values/data';
import { podTemplateOf, type KubernetesObject } from '../values/objects';
import type { RuleContext } from './types';
import type { Views } from './views';

type Attachments = Map<Subject, KubernetesObject[]>;

const NONE: readonly KubernetesObject[] = Object.freeze([]);

const SELECTORS = new Map<string, (spec: Record<string, unknown>) => unknown>([
  ['Service', ({ selector }) => Object.keys(asData(selector)).length > 0 && { matchLabels: selector }],
  ['PodDisruptionBudget', ({ selector }) => selector],
  ['NetworkPolicy', ({ podSelector }) => podSelector ?? {}],
]);

/** How a rule looks at other objects. Each index is built when a rule first asks for it. */
export class Neighbours {
  private readonly byKind = new Map<string, readonly KubernetesObject[]>();
  private readonly attachments = new Map<string, Attachments>();
  private pods: Map<string | undefined, PodIndex> | undefined;

  constructor(
    private readonly scope: Scope,
    private readonly views: Views,
    private readonly unreadable: ReadonlySet<Subject | undefined>,
  ) {}

  contextOf(subject: Subject): RuleContext {
    const { scope, views } = this;
    const find = (kind: string, name: string, namespace = subject.id.namespace): KubernetesObject | undefined => {
      const found = scope.find({ kind, name, namespace }) ?? scope.find({ kind, name });
      return found && (!found.namespaced || found.id.namespace === namespace) ? views.of(found) : undefined;
    };
    return {
      object: views.of(subject),
      isLate: views.isLate,
      find,
      all: (kind: string) => this.all(kind),
      attached: (kind: string) => this.attached(kind).get(subject) ?? NONE,
    } as RuleContext;
  }

  private all(kind: string): readonly KubernetesObject[] {
    let all = this.byKind.get(kind);
    if (!all) {
      all = Object.freeze(this.scope.subjects.filter(({ id }) => id.kind === kind).map((each) => this.views.of(each)));
      this.byKind.set(kind, all);
    }
    return all;
  }

  private attached(kind: string): Attachments {
    const known = this.attachments.get(kind);
    if (known) return known;
    if (kind !== 'HorizontalPodAutoscaler' && !SELECTORS.has(kind))
      throw new Error(
        `attached() takes HorizontalPodAutoscaler, ${[...SELECTORS.keys()].join(', ')}, but not ${kind}.`,
      );

    const attachments: Attachments = new Map();
    for (const subject of this.scope.subjects) {
      // A custom kind may share the name, as Calico's NetworkPolicy does.
      if (subject.id.kind !== kind || !kindSchema(subject.object.apiVersion, kind) || this.unreadable.has(subject))
        continue;
      for (const target of this.targetsOf(subject)) {
        const list = attachments.get(target) ?? [];
        list.push(this.views.of(subject));
        attachments.set(target, list);
      }
    }
    for (const list of attachments.values()) Object.freeze(list);
    this.attachments.set(kind, attachments);
    return attachments;
  }

  private targetsOf({ id, object }: Subject): Subject[] {
    const spec = asData(object.spec);
    if (id.kind === 'HorizontalPodAutoscaler') {
      const { kind, name } = asData(spec.scaleTargetRef);
      const target = this.scope.find({ kind: String(kind), name: String(name), namespace: id.namespace });
      return target ? [target] : [];
    }
    const selector = SELECTORS.get(id.kind)?.(spec);
    const index = (this.pods ??= this.indexPods()).get(id.namespace);
    return isData(selector) && index ? index.select(selector as Selector).map(({ at }) => at.subject) : [];
  }

  private indexPods(): Map<string | undefined, PodIndex> {
    const byNamespace = new Map<string | undefined, PodIndex>();
    for (const subject of this.scope.subjects) {
      const template = podTemplateOf(subject.object);
      if (!template) continue;
      const given = Object.entries(asData(valueAt(template, ['metadata', 'labels'])));
      const labels = Object.fromEntries(
        given.map(([key, value]) => [key, this.scope.late.isLate(value) ? null : value]),
      );
      const index = byNamespace.get(subject.id.namespace) ?? new PodIndex();
      // The index reads only a workload's labels.
      index.add({ labels, at: { subject } } as Workload);
      byNamespace.set(subject.id.namespace, index);
    }
    return byNamespace;
  }
}
