import { show } from '../diagnostics/wording';
import type { Value } from '../expressions';
import type { InputDefinition } from '../inputs/types';
import { allowedValues } from '../inputs/values';
import type { Objection } from './judge';
import type { Views } from './views';

/** Beyond this many combinations of values, a rule is undecided. */
const MOST_COMBINATIONS = 1024;

type Choice = ReadonlyMap<string, Value>;

/** The values that are most likely to break a rule which cannot judge an open input. */
const TRIALS: readonly ((input: InputDefinition) => Value)[] = [
  (input) => input.default,
  (input) => input.min ?? input.default,
  (input) => input.max ?? input.default,
];

/**
 * Judges with the inputs open. Where that does not pass, it judges again for each value of an input that has few, so
 * that any rule can pass on them. For other inputs, it looks for a value that fails.
 */
export function judgeAllowedValues(
  judge: () => Objection[],
  views: Views,
  choice: Choice = new Map(),
  combinations = MOST_COMBINATIONS,
): Objection[] {
  const objections = judgeWith(choice, judge, views);
  if (objections.length === 0) return objections;
  // A rule may quote what it reads.
  const open = views.openInputs().filter(({ sensitive }) => !sensitive);
  for (const input of open) {
    const values = allowedValues(input);
    if (!values || values.length > combinations) continue;
    const found = values.flatMap((value) =>
      judgeAllowedValues(judge, views, new Map(choice).set(input.name, value), combinations / values.length),
    );
    const placeOf = ({ why, pointer }: Objection): string => [why, ...pointer].join('\n');
    return [...new Map(found.toReversed().map((each) => [placeOf(each), each])).values()].reverse();
  }
  if (open.length === 0 || objections.some(({ why }) => why !== 'unknown')) return objections;
  for (const pick of TRIALS) {
    const picked = open.flatMap((input) => (pick(input) === undefined ? [] : [[input.name, pick(input)]]));
    const tried = judgeWith(new Map([...choice, ...(picked as [string, Value][])]), judge, views);
    const failures = tried.filter(({ why }) => why !== 'unknown');
    if (failures.length > 0) return failures;
  }
  return objections;
}

function judgeWith(choice: Choice, judge: () => Objection[], views: Views): Objection[] {
  views.choice = choice;
  const objections = judge();
  if (choice.size === 0) return objections;
  const chosen = [...choice].map(([name, value]) => `the input ${show(name)} set to ${show(value)}`).join(' and ');
  return objections.map((each) =>
    each.why === 'unknown' ? each : { ...each, message: `${each.message} This happens with ${chosen}.` },
  );
}
