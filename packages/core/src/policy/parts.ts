import type { RuleContext } from '../intents/types/rules';
import { containersOf, likelyPodTemplates, podTemplateOf, type PodTemplate } from '../pods/templates';
import type { Subject } from '../relations/subject';
import { asList, isData, isWithin, valueAt, type Data, type Pointer } from '../values/data';

/** One thing that rules judge. */
export interface Part {
  readonly check: 'object' | 'pod' | 'container' | 'env';
  readonly context: RuleContext;
  readonly pointer: Pointer;
  /** Of a pod: where its `spec` is. */
  readonly specPointer?: Pointer;
  /** Of a container: its name, which an exemption may give. */
  readonly containerName?: unknown;
  /** It only looks like a pod, or a part of one: its kind is not known to have pods. */
  readonly isGuess?: boolean;
}

function part(check: Part['check'], context: RuleContext, more: Data, pointer: Pointer): Part {
  return { check, context: Object.freeze({ ...context, ...more }), pointer };
}

function variablesOf(holder: Data, context: RuleContext, pointer: Pointer): Part[] {
  // What is not plain data has been reported as malformed, and cannot be judged.
  return asList(holder.env).flatMap((variable, index) =>
    isData(variable) ? part('env', context, { variable }, [...pointer, 'env', index]) : [],
  );
}

/** The templates of `object`, which is the subject's own or a view of it. */
function templatesOf(object: Data, { info }: Subject): PodTemplate[] {
  if (!info.podTemplate) return info.builtIn ? [] : likelyPodTemplates(object);
  const template = podTemplateOf(object, info);
  return template && isData(valueAt(object, template.specPointer)) ? [template] : [];
}

function partsOfPod(template: PodTemplate, context: RuleContext): Part[] {
  const { pointer, specPointer, spec } = template;
  const pod = specPointer.length > pointer.length ? valueAt(context.object, pointer) : Object.freeze({ spec });
  return [
    { ...part('pod', context, { pod }, pointer), specPointer },
    ...containersOf(template).flatMap(({ container, role, pointer: inner }) => [
      { ...part('container', context, { pod, container, role }, inner), containerName: container.name },
      ...variablesOf(container, context, inner),
    ]),
  ];
}

/** An object, its pods, their containers and the variables of those. */
export function partsOf(subject: Subject, context: RuleContext): Part[] {
  const inPods = templatesOf(context.object, subject).flatMap((template) => partsOfPod(template, context));
  return [
    part('object', context, {}, []),
    ...(subject.info.podTemplate ? inPods : inPods.map((each) => ({ ...each, isGuess: true }))),
  ];
}

/** The variables of an env patch, which all lie in the container that it names. */
export function partsOfEnvPatch({ object }: Subject, context: RuleContext): Part[] {
  const containerName = object.container ?? object.initContainer;
  return variablesOf(context.object, context, []).map((each) => ({ ...each, containerName }));
}

/** The name of the container that a field lies in. */
export function containerAt(pointer: Pointer, parts: readonly Part[]): unknown {
  return parts.find((each) => each.containerName !== undefined && isWithin(pointer, each.pointer))?.containerName;
}
