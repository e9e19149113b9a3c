// What holds between objects, and between one deployment and the next, for every value of the inputs.
import { withoutDefaults } from '../canonical';
import type { Finding } from '../check/walk/finding';
import { formatPath } from '../diagnostics/path';
import { titleOf } from '../diagnostics/title';
import { listOf, show } from '../diagnostics/wording';
import { apply, call, inputNamesIn, RELEASE_INPUT, type Value } from '../expressions';
import { filler, type Values } from '../inputs';
import { settingsFor, settingsText } from '../inputs/switches';
import { withLate } from '../inputs/uses';
import { asked } from '../kinds/info/asked';
import type { Scope } from '../relations/scope';
import { isHelmTest, type Subject } from '../relations/subject';
import type { Edge } from '../relations/types';
import { isWithin } from '../values/data';

/** The fields of an object that name another without which it does not work. Its Namespace may be made by anyone. */
function needsOf(
  subject: Subject,
  { relations }: Scope,
): (Pick<Edge, 'pointer' | 'condition' | 'to'> & { on: readonly Subject[] })[] {
  return [
    ...relations.needs
      .from(subject)
      .flatMap((need) => (need.optional ? [] : { ...need, on: need.target ? [need.target] : need.providers })),
    ...[
      ...relations.scales.from(subject),
      ...relations.calls.from(subject).filter(({ statedBy }) => statedBy === 'route'),
    ].map((edge) => ({
      ...edge,
      on: edge.target ? [edge.target] : (relations.findProvided(edge.to)?.providers ?? []),
    })),
  ];
}

/**
 * Reports an object that can exist while what it needs does not.
 * @param open - The objects with every input open.
 * @param settled - The values that are certain.
 */
export function checkNeedsExist(open: Scope, settled: Values): Finding[] {
  const fill = filler(settled);
  return open.subjects.flatMap((subject) =>
    needsOf(subject, open).flatMap(({ pointer, condition = true, to, on: all }): Finding | [] => {
      const [on] = all;
      if (!on || open.findExisting(to) || all.some((each) => !each.condition || open.findExisting(each.id))) return [];
      const isThere = apply('or', ...all.map((each) => each.condition));
      const lacking: Value = apply('and', subject.condition ?? true, condition, apply('not', isThere));
      const settings = settingsFor(asked(() => fill(lacking)));
      if (!settings) return [];
      return {
        code: 'when/needs-missing',
        severity: 'error',
        subject,
        pointer,
        message: `It needs ${titleOf(on.id)}, which is left out with ${settingsText(settings) || 'the given values'}.`,
        fix: `Put the same \`when\` on this field or object, or choose another with \`when(test, a, b)\`. If ${titleOf(to)} is then made elsewhere, list it as \`existing\` too.`,
      };
    }),
  );
}

/** Warns of an input in a field that cannot change once the object exists. A new name makes a new object. */
export function checkImmutable(open: Scope, checked: Scope): Finding[] {
  return open.subjects.flatMap((subject) => {
    const { object, info, uses = [] } = subject;
    if (uses.length === 0 || !info.immutable || isHelmTest(subject)) return [];
    const renaming = [RELEASE_INPUT, ...inputNamesIn(object.metadata.name)];
    if (inputNamesIn(uses.map(({ value }) => value)).every((name) => renaming.includes(name))) return [];
    const before = checked.find(subject.id)?.object ?? object;
    const after = withLate(object, (value) => call('shared', value));
    const refused =
      asked(() => info.immutable?.(withoutDefaults(before), withoutDefaults(after), checked.kubernetesMinor)) ?? [];
    return refused.flatMap(({ pointer, reason }): Finding | [] => {
      const there = uses.filter((use) => isWithin(use.pointer, pointer) || isWithin(pointer, use.pointer));
      const names = inputNamesIn(there.map(({ value }) => value)).filter((name) => !renaming.includes(name));
      if (names.length === 0) return [];
      return {
        code: 'input/immutable',
        severity: 'warning',
        subject,
        pointer,
        message: `\`${formatPath(pointer)}\` ${reason}, so the server refuses a later change of the input ${listOf(names.map(show))}.`,
        fix: info.runsToCompletion
          ? "Give it `rerun: 'onChange'`."
          : 'Use a literal value. If it is chosen only once, ignore this code.',
      };
    });
  });
}
