import type { InputValue } from '@kubeloom/core';
import { inputsOf, parseInputValue } from '@kubeloom/core/internal';
import type { InputOptions, NamedBundle } from './types';

/**
 * The values of `--set` for each bundle, each of its input's type. A bundle is spared a name that only another one has.
 * A name that none has goes to all of them, for the build to report.
 */
export function valuesFor(
  bundles: readonly NamedBundle[],
  set: InputOptions['set'] = new Map(),
): Record<string, InputValue>[] {
  const lists = bundles.map(({ bundle }) => inputsOf(bundle));
  const isKnown = (name: string): boolean => lists.some((list) => list.some((input) => input.name === name));
  return lists.map((list) =>
    Object.fromEntries(
      [...set].flatMap(([name, text]) => {
        const input = list.find((each) => each.name === name);
        return input ? [[name, parseInputValue(input, text)]] : isKnown(name) ? [] : [[name, text]];
      }),
    ),
  );
}
