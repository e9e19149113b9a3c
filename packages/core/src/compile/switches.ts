// Checks for the values that inputs do not have by default. Each takes a time that grows with the number of branches.
import { checkEachObject, runChecks } from '../check';
import type { Check, Finding } from '../check/walk/finding';
import {
  apply,
  branchesOf,
  casesOf,
  holdsChoice,
  inputNamesIn,
  isCall,
  isCollection,
  listedValues,
} from '../expressions';
import { isLate, isLoop, keyOf, nodesIn, withOutcome, type Expr, type Outcomes, type Value } from '../expressions';
import { filler, type Inputs, type Values } from '../inputs';
import { settingsFor, settingsText, type Setting } from '../inputs/switches';
import { usesIn, withLate } from '../inputs/uses';
import { asked } from '../kinds/info/asked';
import { podTemplateOf } from '../pods/templates';
import type { Scope } from '../relations/scope';
import type { Subject } from '../relations/subject';
import { isData } from '../values/data';
import { idKey } from '../values/objects';

/** Makes the objects for these values, and for these outcomes of tests whose inputs have none. */
type Version = (values: Values, outcomes?: Outcomes) => Scope;

/** A finding on other values than the defaults, and those values in words. */
interface Turned {
  readonly finding: Finding;
  readonly said: string;
}

function findingsIn(scope: Scope, check: Check = runChecks): Finding[] {
  const findings: Finding[] = [];
  check(scope, (finding) => void findings.push(finding));
  return findings;
}

/** An item's index moves when others come and go. */
const sameness = ({ code, subject, pointer = [], message }: Finding): string =>
  JSON.stringify([code, subject && idKey(subject.id), pointer.filter((step) => typeof step === 'string'), message]);

const isListed = (test: Value): boolean =>
  nodesIn(test).every((each) => !isLate(each) || each.is === 'call' || listedValues(each));

/** The condition of each branch that is worth a run of the checks, and of each object, both ways. */
function branchesIn({ object, condition }: Subject): Value[] {
  function within(value: unknown, outer: Value): Value[] {
    if (isLoop(value)) return [];
    if (!isCall(value, 'when')) return isLate(value) ? [] : usesIn(value).flatMap((use) => within(use.value, outer));
    const [test, then, otherwise] = value.args;
    // Where only an open value comes and goes, there is nothing more to check.
    const isWrittenOut = (branch: Value): boolean =>
      isCollection(branch) &&
      Object.values(branch).some((each) => !isLate(each) || isData(each) || isCall(each, 'when'));
    if (!isListed(test) && !branchesOf(value).some(isWrittenOut)) return [];
    const [on, off] = [apply('and', outer, test), apply('and', outer, apply('not', test))];
    return [on, off, ...within(then, on), ...within(otherwise, off)];
  }
  return [...(condition ? [condition, apply('not', condition)] : []), ...within(object, condition ?? true)];
}

/**
 * Runs the checks once for each branch that the defaults do not take, with as few inputs turned as reach it. What goes
 * away while the other inputs are open is something that their values can put right, so it is only a warning.
 * @param open - The objects with only the values that are certain.
 * @param known - What the checks have found on the defaults.
 */
export function checkTurned(open: Scope, inputs: Inputs, version: Version, known: readonly Finding[]): Turned[] {
  const usual = filler(inputs.checked);
  const turns = new Map<string, Setting[]>();
  const conditions = new Map(
    open.subjects.flatMap((each) => (each.uses ? branchesIn(each) : [])).map((each) => [keyOf(each), each]),
  );
  for (const condition of conditions.values()) {
    if (inputNamesIn(condition).length === 0) continue;
    const settings = settingsFor(condition, (part: Expr) => asked(() => usual(part))) ?? [];
    if (settings.length > 0) turns.set(settingsText(settings), settings);
  }

  const seen = new Set(known.map(sameness));
  return [...turns].flatMap(([said, settings]) => {
    const turned = (others: Values): Scope => {
      const values = new Map(others);
      let outcomes: Outcomes = new Map();
      for (const setting of settings) {
        if ('name' in setting) values.set(setting.name, setting.value);
        else outcomes = withOutcome(outcomes, setting.test, setting.outcome);
        for (const name of 'test' in setting ? inputNamesIn(setting.test) : [])
          if (!inputs.settled.has(name)) values.delete(name);
      }
      return version(values, outcomes);
    };
    const found = findingsIn(turned(inputs.checked)).filter(
      (each) => !seen.has(sameness(each)) && seen.add(sameness(each)),
    );
    const hasError = found.some(({ severity }) => severity === 'error');
    const lasting = new Set(hasError ? findingsIn(turned(inputs.settled)).map(sameness) : []);
    return found.map((finding) => ({
      finding: { ...finding, severity: lasting.has(sameness(finding)) ? finding.severity : 'warning' },
      said,
    }));
  });
}

/** Mistakes in one field, which no value of an input or of another field excuses. */
const WRITTEN_WRONG =
  /^(schema\/(unknown-field|wrong-type|unsupported-value)|value\/|label\/|(annotation|config)\/invalid-key)/;

/** Checks what is written in every branch and loop, also in those that no turn of one switch reaches. */
export function checkCases(open: Scope, known: readonly Finding[]): Finding[] {
  const seen = new Set(known.map(({ message }) => message));
  return open.subjects.flatMap((subject) => {
    if (!subject.uses || !(subject.condition || holdsChoice(subject.object))) return [];
    return casesOf(subject.object).flatMap(({ object }) => {
      const closed = withoutSpreads(object);
      const alone = {
        ...open,
        subjects: [
          { ...subject, object: closed, declared: undefined, podTemplate: podTemplateOf(closed, subject.info) },
        ],
      };
      return findingsIn(alone, checkEachObject)
        .filter(({ code, message }) => WRITTEN_WRONG.test(code) && !seen.has(message) && seen.add(message))
        .map((finding) => ({ ...finding, subject }));
    });
  });
}

const withoutSpreads = <T extends object>(object: T): T =>
  withLate(object, (value) => (isCall(value, 'spread') ? undefined : value));
