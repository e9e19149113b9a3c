import { addTo, fieldOf, isData, isLate, possibleItems, show, type Data, type Value } from '@kubeloom/core/internal';
import type { Context } from './context';

/** The lists of a container in which a create accepts one key twice, and how server-side apply keys them. */
const KEYS: Readonly<Record<string, (item: Data) => string>> = {
  env: ({ name }) => `The variable ${typeof name === 'string' ? name : show(name)}`,
  ports: ({ containerPort, protocol }) => `The port ${show(containerPort)} over ${show(protocol)}`,
};

/** The first item whose key is that of an earlier one, of those that are sure to be there together. */
function repeatIn(list: unknown, keyOf: (item: Data) => string): { key: string; index: number } | undefined {
  const seen = new Map<string, Value[]>();
  for (const { item, index, condition } of possibleItems(list)) {
    if (!isData(item) || isLate(item.containerPort ?? item.name)) continue;
    const key = keyOf(item);
    const earlier = seen.get(key);
    if (earlier?.some((test) => test === true || condition === true || test === condition)) return { key, index };
    addTo(seen, key, condition);
  }
  return undefined;
}

/** The provider applies server-side, which fails on what `kubectl apply` lets through. */
export function checkRepeats({ items, report }: Context): void {
  for (const { subject } of items) {
    if (!subject.podTemplate || !subject.info.builtIn) continue;
    const { specPointer } = subject.podTemplate;
    const pod = specPointer.reduce<Value>((holder, step) => fieldOf(holder, String(step)), subject.object);
    for (const group of ['initContainers', 'containers'])
      for (const { item: container, index } of possibleItems(fieldOf(pod, group)))
        for (const [list, keyOf] of Object.entries(KEYS)) {
          const repeat = repeatIn(fieldOf(container, list), keyOf);
          if (!repeat) continue;
          report('cdktf/repeated-key', {
            subject,
            pointer: [...specPointer, group, index, list, repeat.index],
            message: `${repeat.key} is listed twice, which server-side apply refuses.`,
            fix: 'Remove one. When two variables have the same name, the container gets the last.',
          });
        }
  }
}
