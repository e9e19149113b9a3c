import { show } from '../diagnostics/wording';
import { codeOf, decided, firstAtom, isLate, nodesIn, outcomeOf, rewriter } from '../expressions';
import type { Expr, Value } from '../expressions';
import { listedValues } from './declaration';

/** A search that takes more steps gives up, and says that the test may hold. */
const MOST_STEPS = 4096;

/** `the input "stage" set to "prod"`. */
export const settingOf = (name: string, value: Value): string =>
  `the input ${show(name)} ${value === undefined ? 'not set' : `set to ${show(value)}`}`;

/** The same for a test whose inputs have too many values to list. */
export const outcomeText = (test: Expr, outcome: boolean): string =>
  `\`${codeOf(test)}\` ${outcome ? 'holding' : 'not holding'}`;

/**
 * Settings under which a test holds, as words, or nothing if it never does. Tests of inputs that have many values are
 * taken to be independent, so it errs only towards finding some.
 */
export function settingsFor(test: Value): string[] | undefined {
  let steps = 0;

  function search(rest: Value): string[] | undefined {
    if (!isLate(rest)) return rest ? [] : undefined;
    if (++steps > MOST_STEPS) return [];
    const atom = firstAtom(rest);
    const input = nodesIn(atom).find((each) => listedValues(each)) as Extract<Expr, { is: 'input' }> | undefined;
    const tries = input
      ? (listedValues(input) ?? []).map((value) => ({
          said: settingOf(input.name, value),
          next: () => rewriter((leaf) => (leaf === input ? value : leaf))(rest),
        }))
      : [true, false].map((outcome) => ({
          said: outcomeText(atom, outcome),
          next: () => decided(rest, outcomeOf(atom, outcome)),
        }));
    for (const { said, next } of tries) {
      const found = search(next());
      if (found) return [said, ...found];
    }
    return undefined;
  }

  return search(test);
}
