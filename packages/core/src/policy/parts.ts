import { asData, asList, isData, valueAt, type Data, type Pointer } from '../values/data';
import { podTemplatePointer } from '../values/objects';
import type { RuleContext } from './types';

/** One thing that rules judge. */
export interface Part {
  readonly check: 'object' | 'pod' | 'container' | 'env';
  readonly context: RuleContext;
  readonly pointer: Pointer;
}

const CONTAINER_LISTS = ['initContainers', 'containers', 'ephemeralContainers'];

function part(check: Part['check'], context: RuleContext, more: Data, pointer: Pointer): Part {
  return { check, context: Object.freeze({ ...context, ...more }), pointer };
}

/** What is not plain data has been reported as malformed, and cannot be judged. */
function itemsOf(list: unknown): [number, Data][] {
  return [...asList(list).entries()].filter((entry): entry is [number, Data] => isData(entry[1]));
}

function roleOf(list: string, container: Data): string {
  if (list === 'initContainers') return container.restartPolicy === undefined ? 'init' : 'sidecar';
  return list === 'containers' ? 'main' : 'ephemeral';
}

export function variablesOf(holder: Data, context: RuleContext, pointer: Pointer): Part[] {
  return itemsOf(holder.env).map(([index, variable]) => part('env', context, { variable }, [...pointer, 'env', index]));
}

/** An object, its pod, that pod's containers and their variables. */
export function partsOf(context: RuleContext): Part[] {
  const parts = [part('object', context, {}, [])];
  const template = podTemplatePointer(context.object);
  const pod = asData(template && valueAt(context.object, template));
  if (!template || !isData(pod.spec)) return parts;

  parts.push(part('pod', context, { pod }, template));
  for (const list of CONTAINER_LISTS) {
    for (const [index, container] of itemsOf(pod.spec[list])) {
      const pointer = [...template, 'spec', list, index];
      parts.push(part('container', context, { pod, container, role: roleOf(list, container) }, pointer));
      parts.push(...variablesOf(container, context, pointer));
    }
  }
  return parts;
}

/** The name of the container that a field lies in. */
export function containerAt(object: Data, pointer: Pointer): unknown {
  if (object.kind === 'EnvPatch') return object.container ?? object.initContainer;
  const depth = podTemplatePointer(object)?.length;
  if (depth === undefined || pointer[depth] !== 'spec' || !CONTAINER_LISTS.includes(pointer[depth + 1] as string))
    return undefined;
  return valueAt(object, [...pointer.slice(0, depth + 3), 'name']);
}
