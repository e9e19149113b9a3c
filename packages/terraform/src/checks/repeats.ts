import { asData, asList, containersOf, isLate, show, type Data } from '@kubeloom/core/internal';
import type { Context } from './context';

/** The lists of a container in which a create accepts one key twice, and how server-side apply keys them. */
const KEYS: Readonly<Record<string, (item: Data) => string>> = {
  env: ({ name }) => `The variable ${typeof name === 'string' ? name : show(name)}`,
  ports: ({ containerPort, protocol }) => `The port ${show(containerPort)} over ${show(protocol)}`,
};

/** The provider applies server-side, which fails on what `kubectl apply` lets through. */
export function checkRepeats({ items, report }: Context): void {
  for (const { subject } of items) {
    if (!subject.podTemplate || !subject.info.builtIn) continue;
    for (const { container, pointer } of containersOf(subject.podTemplate)) {
      for (const [list, keyOf] of Object.entries(KEYS)) {
        const keys = asList(container[list])
          .map(asData)
          .map((item, position) => (isLate(item.containerPort) ? position : keyOf(item)));
        if (new Set(keys).size === keys.length) continue;
        const repeat = keys.findIndex((key, position) => keys.indexOf(key) < position);
        report('cdktf/repeated-key', {
          subject,
          pointer: [...pointer, list, repeat],
          message: `${keys[repeat]} is listed twice, which server-side apply refuses.`,
          fix: 'Remove one. When two variables have the same name, the container gets the last.',
        });
      }
    }
  }
}
