import { isLate } from '../expressions';
import type { LabelLink, OperatorPods } from '../kinds/info/kind-info';
import { isLiteralName } from '../kinds/provisions';
import { LabelIndex } from '../pods/label-index';
import { readLabels, readSelector, type Labels } from '../pods/selectors';
import { cached } from '../values/cached';
import { extended, valueAt } from '../values/data';
import type { Subject } from './subject';
import type { Labelled, Selection } from './types';

type ByNamespace = Map<string | undefined, LabelIndex<Labelled>>;

/** The pods and Services of a bundle by their labels. */
export class Selectable {
  private readonly indexes: Record<Selection['kind'], ByNamespace> = { Pod: new Map(), Service: new Map() };

  add(subject: Subject, operated: OperatorPods | undefined): void {
    const { id, info, object, podTemplate } = subject;
    const builtIn = info.builtIn ? id.kind : undefined;
    if (builtIn === 'Service')
      this.in('Service', id.namespace).add({ subject, labels: readLabels(object.metadata.labels) });
    if (operated) {
      const labels = readLabels(operated.labels);
      this.in('Pod', id.namespace).add({ subject, labels, ports: operated.ports, traffic: operated.traffic });
    }
    // A PodTemplate runs nothing, and a custom kind may take its template from another object.
    if (info.podTemplate && builtIn !== 'PodTemplate' && (builtIn || podTemplate))
      this.in('Pod', id.namespace).add({ subject, labels: this.podLabels(subject) });
  }

  in(kind: Selection['kind'], namespace: string | undefined): LabelIndex<Labelled> {
    return cached(this.indexes[kind], namespace, () => new LabelIndex());
  }

  /** What it selects is looked up when that is first read, which is after everything has been added. */
  selection(from: Subject, link: LabelLink): Selection {
    const { kind, pointer = [], ports = [], namespaces: given } = link;
    const isKnown = given !== 'all' && (given?.every((name) => isLiteralName(name)) ?? true);
    const selector = readSelector(given === 'all' || isKnown ? link.selector : undefined);
    const namespaces = isKnown ? (given ?? [from.id.namespace]) : 'all';
    const select = (): Labelled[] =>
      (namespaces === 'all' ? [...this.indexes[kind].keys()] : namespaces).flatMap((namespace) =>
        this.in(kind, namespace).select(selector),
      );
    let selected: Labelled[] | undefined;
    return {
      from,
      pointer,
      kind,
      selector,
      namespaces,
      ports: ports.filter(({ value }) => !isLate(value)),
      get selected() {
        return (selected ??= select());
      },
    };
  }

  /** The values of the labels that controllers add are not known until a pod runs. */
  private podLabels({ object, info, podTemplate }: Subject): Labels | null {
    const metadata = podTemplate && valueAt(object, [...podTemplate.pointer, 'metadata']);
    const isKnown = podTemplate && (metadata === undefined || metadata === podTemplate.metadata);
    const own = isKnown ? readLabels(podTemplate.metadata.labels) : null;
    if (own === null) return null;
    const labels = extended(own ?? {});
    for (const key of info.addedLabels ?? []) labels[key] ??= null;
    if (info.revisionLabel !== undefined) labels[info.revisionLabel] ??= null;
    return labels as Labels;
  }
}
