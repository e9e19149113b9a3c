import { joined, type Value } from '../expressions';
import { filler, type Values } from '../inputs';
import { withLate } from '../inputs/uses';
import { asked } from '../kinds/info/asked';
import type { ResolvedBundle } from '../lower/context';
import { sideOf } from '../names/both';
import { podTemplateOf } from '../pods/templates';
import type { Subject } from '../relations/subject';
import type { Node } from '../resolve/types';

/** Gives a function that leaves a subject with its rendered object, and the declared one beside it. */
export function nameSettler({ naming }: ResolvedBundle, values: Values): (node: Node, subject: Subject) => Subject {
  if (!naming) return (_, subject) => subject;
  const [declared, rendered, fill] = [sideOf('declared'), sideOf('rendered'), filler(values)];
  // A `.map()` that fails has been reported with the object's own name.
  const filled = (name: Value): Value => asked(() => joined([fill(name)])) ?? name;
  return (node, subject) => {
    const object = withLate(subject.object, rendered);
    return {
      ...subject,
      object,
      podTemplate: podTemplateOf(object, subject.info),
      uses: subject.uses?.map((use) => ({ ...use, value: rendered(use.value) as typeof use.value })),
      declared: withLate(subject.object, declared),
      renderedName: filled(naming.rendered(node.id)),
      formerName: subject.renamedFrom && filled(naming.nameFor(node, subject.renamedFrom.name)),
    };
  };
}
