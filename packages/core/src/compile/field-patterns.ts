import { containersOf } from '../pods/templates';
import type { Subject } from '../relations/subject';
import { typeAt } from '../schema/fields';
import { asData, asList, valueAt, type Pointer } from '../values/data';

const PATTERN = /^[A-Za-z_][\w-]*(?:\.[A-Za-z_][\w-]*|\[[^\]]+\])*$/;
const STEP = /\["?([^\]"]*)"?\]|[^.[]+/g;

/** Whether it is a path such as `spec.ports[http].nodePort`, `containers[*].resources` or `metadata.labels["a.b/c"]`. */
export function isFieldPattern(value: unknown): value is string {
  return typeof value === 'string' && PATTERN.test(value);
}

/** Where the pattern starts from, and its steps from there. `containers` and `pod` mean what they do in a workload. */
function startsOf({ podTemplate }: Subject, steps: readonly string[]): [starts: Pointer[], rest: readonly string[]] {
  const [first, second] = steps;
  if (podTemplate && first === 'containers' && second !== undefined) {
    const named = containersOf(podTemplate).filter(({ container }) => second === '*' || container.name === second);
    return [named.map(({ pointer }) => pointer), steps.slice(2)];
  }
  if (!podTemplate || (first !== 'pod' && first !== 'containers')) return [[[]], steps];
  const isMetadata = second === 'labels' || second === 'annotations';
  const start = isMetadata ? [...podTemplate.pointer, 'metadata'] : podTemplate.specPointer;
  return [[start], first === 'pod' ? steps.slice(1) : steps];
}

function stepsAt({ object, schema }: Subject, pointer: Pointer, step: string): (string | number)[] {
  const value = valueAt(object, pointer);
  if (!Array.isArray(value) && typeAt(schema, pointer)?.is !== 'list') return [step];
  const matches = (item: unknown, index: number): boolean => ['*', `${index}`, asData(item).name].includes(step);
  return asList(value).flatMap((item, index) => (matches(item, index) ? index : []));
}

/** The fields of an object that a pattern names, whether or not they are set. None if its kind has no such field. */
export function fieldsMatching(subject: Subject, pattern: string): Pointer[] {
  const { object, schema, podTemplate } = subject;
  const [starts, steps] = startsOf(
    subject,
    [...pattern.matchAll(STEP)].map(([name, key]) => key ?? name),
  );
  const pointers = steps.reduce<Pointer[]>(
    (found, step) => found.flatMap((pointer) => stepsAt(subject, pointer, step).map((next) => [...pointer, next])),
    starts,
  );
  if (schema) return pointers.filter((pointer) => typeAt(schema, pointer) !== undefined);
  const isOfPods = podTemplate !== undefined && starts[0]?.length !== 0;
  return pointers.filter(
    (pointer) =>
      isOfPods ||
      pointer[0] === 'metadata' ||
      valueAt(object, pointer.slice(0, Math.max(1, pointer.length - 1))) !== undefined,
  );
}
