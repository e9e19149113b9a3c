import type { Bundle, InputValue } from '@kubeloom/core';
import { inputsOf, parseInputValue } from '@kubeloom/core/internal';

/** The texts of `--set`, by input name. */
export type SetValues = ReadonlyMap<string, string>;

/**
 * The values of `--set` for each bundle, each of its input's type. A bundle is spared a name that only another one has.
 * A name that none has goes to all of them, for the build to report.
 */
export function valuesFor(bundles: readonly Bundle[], set: SetValues = new Map()): Record<string, InputValue>[] {
  const lists = bundles.map(inputsOf);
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
