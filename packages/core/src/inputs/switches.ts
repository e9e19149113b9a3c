import { show } from '../diagnostics/wording';
import {
  codeOf,
  decided,
  firstAtom,
  inputNameOf,
  isCollection,
  isLate,
  listedValues,
  nodesIn,
  outcomeOf,
  rewriter,
} from '../expressions';
import type { Expr, InputValue, Value } from '../expressions';

/** A search that takes more steps gives up, and says that the test may hold. */
const MOST_STEPS = 4096;

/** A value of an input that has few, or else an outcome of a test. */
export type Setting =
  { readonly name: string; readonly value: InputValue } | { readonly test: Expr; readonly outcome: boolean };

/** `the input "stage" set to "prod"`. */
export function settingOf(name: string, value: Value): string {
  const said = isCollection(value) ? 'at its default' : value === undefined ? 'not set' : `set to ${show(value)}`;
  return `the input ${show(name)} ${said}`;
}

/** The same for a test whose inputs have too many values to list. */
export function outcomeText(test: Expr, outcome: boolean): string {
  const name = test.is === 'call' && (test.fn === 'isSet' || test.fn === 'has') && inputNameOf(test.args[0]);
  if (name) return `the input ${show(name)} ${outcome ? 'set' : 'not set'}`;
  return `\`${codeOf(test)}\` ${outcome}`;
}

/** To follow a message. */
export const happensWith = (settings: string): string => ` This happens with ${settings}.`;

export const settingsText = (settings: readonly Setting[]): string =>
  settings
    .map((each) => ('name' in each ? settingOf(each.name, each.value) : outcomeText(each.test, each.outcome)))
    .join(' and ');

/**
 * Settings under which a test holds, or nothing if it never does. Tests of inputs that have many values are taken to be
 * independent, so it errs only towards finding some.
 * @param usual - What an input or a test usually comes to, which is tried first and not listed. Default: not known.
 */
export function settingsFor(test: Value, usual?: (part: Expr) => Value): Setting[] | undefined {
  let steps = 0;

  function search(rest: Value): Setting[] | undefined {
    if (!isLate(rest)) return rest ? [] : undefined;
    if (++steps > MOST_STEPS) return [];
    const atom = firstAtom(rest);
    const input = nodesIn(atom).find((each) => listedValues(each)) as Extract<Expr, { is: 'input' }> | undefined;
    const first = usual?.(input ?? atom);
    const values = (listedValues(input) ?? [true, false]).toSorted((a, b) => Number(b === first) - Number(a === first));
    for (const value of values) {
      const found = search(
        input
          ? rewriter((leaf) => (leaf === input ? value : leaf))(rest)
          : decided(rest, outcomeOf(atom, value === true)),
      );
      const setting = input ? { name: input.name, value } : { test: atom, outcome: value === true };
      if (found) return value === first ? found : [setting, ...found];
    }
    return undefined;
  }

  return search(test);
}
