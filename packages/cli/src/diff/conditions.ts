// What the objects under the present values do not show: on which switches a change depends, and what changes while off.
import { groupBy, idKey, inCluster, titleOf, type Entry, type Subject } from '@kubeloom/core/internal';
import { Switches, type PossibleField } from '../input/switches';
import { someOf } from '../terminal/words';
import { wholeChange, type ObjectChange } from './change';
import type { FieldChange } from './fields';
import type { Pair } from './sides/types';

/** What stands for an object's own condition among its fields. */
const CONDITION = '(exists when)';

function conditionChange(old: string | undefined, next: string | undefined): FieldChange[] {
  return old === next ? [] : [{ path: CONDITION, ...(old && { old }), ...(next && { new: next }) }];
}

function nameChange(before: Entry, after: Entry): FieldChange[] {
  const [old, next] = [before, after].map((entry) => inCluster(entry).name);
  return old === next || after.reruns ? [] : [{ path: '(replaced, as its name changes)', old, new: next }];
}

/** The fields that differ in a branch that the present values do not take, or in their condition. */
function dormantFields(old: readonly PossibleField[], next: readonly PossibleField[], isOff: boolean): FieldChange[] {
  const placeOf = ({ path, when }: PossibleField): string => `${path}\n${when}`;
  const [olds, nexts] = [groupBy(old, placeOf), groupBy(next, placeOf)];
  return [...new Set([...olds.keys(), ...nexts.keys()])].flatMap((place) => {
    const [[before], [after]] = [olds.get(place) ?? [], nexts.get(place) ?? []];
    const { path, when } = (after ?? before) as PossibleField;
    if (before?.key === after?.key || !(isOff || (after ?? before)?.isOff)) return [];
    const values = { ...(before && { old: before.shown }), ...(after && { new: after.shown }) };
    return { path, ...values, ...(when && { when }), off: true };
  });
}

/** A change under the present values, with the conditions of its object and its fields. */
function explained(change: ObjectChange, subject: Subject | undefined, switches: Switches | undefined): ObjectChange {
  if (!subject || !switches) return change;
  const fields = change.fields.length === 0 ? [] : switches.fieldsOf(subject).filter(({ when }) => when);
  const whenOf = ({ path, new: next }: FieldChange): string | undefined => {
    const inside = fields.filter((each) => each.path === path || /^[.[]/.test(each.path.split(path)[1] ?? ''));
    const taken = inside.filter(({ isOff }) => isOff === (next === undefined));
    return taken.every(({ when }) => when === taken[0]?.when) ? taken[0]?.when : undefined;
  };
  return {
    ...change,
    when: switches.when(subject),
    fields: change.fields.map((field) => ({ ...field, when: whenOf(field) })),
  };
}

/** Of a chart or a module, whose records have the conditions. */
function withRecorded(
  changes: ReadonlyMap<Subject, ObjectChange>,
  { recorded = [], recording = [] }: Pair,
): ObjectChange[] {
  const [olds, nexts] = [recorded, recording].map((entries) => new Map(entries.map((each) => [idKey(each), each])));
  const told = new Map([...changes].map(([{ id }, change]) => [idKey(id), change]));
  for (const [key, entry] of new Map([...(olds ?? []), ...(nexts ?? [])])) {
    const [old, next] = [olds?.get(key), nexts?.get(key)];
    const fields = old && next ? [...nameChange(old, next), ...conditionChange(old.when, next.when)] : [];
    const change =
      told.get(key) ?? (fields.length > 0 && wholeChange({ kind: entry.kind, metadata: entry }, 'changed'));
    if (change) told.set(key, { ...change, when: entry.when, fields: [...fields, ...change.fields] });
  }
  return [...told.values()];
}

/** @param changes - By the subject of NEW, or of OLD for what is removed. */
export function withConditions(
  changes: ReadonlyMap<Subject, ObjectChange>,
  pair: Pair,
): { changes: ObjectChange[]; notes: string[] } {
  if (pair.recording) return { changes: withRecorded(changes, pair), notes: [] };
  const [before, after] = [pair.old.switches, pair.next.switches];
  const off = after?.subjects.filter((subject) => after.isOff(subject)) ?? [];
  // Manifests know an object by its rendered name.
  const offByName = new Map(
    off.map((each) => [idKey({ ...each.id, name: String(after?.filled(each.renderedName) ?? each.id.name) }), each]),
  );
  const all = [...changes].map(([subject, change]): [Subject, ObjectChange] => {
    const next = after?.find(subject) ?? offByName.get(idKey(subject.id));
    return [next ?? subject, next ? explained(change, next, after) : explained(change, before?.find(subject), before)];
  });

  // Only a model has what is switched off.
  if (pair.old.source === 'module' && pair.next.source === 'module' && (before ?? after)) {
    const [olds, nexts] = [pair.old, pair.next].map(({ switches, build }) => switches ?? new Switches(build, '')) as [
      Switches,
      Switches,
    ];
    const places = new Map(all.map(([{ id }], index) => [idKey(id), index]));
    for (const subject of [...nexts.subjects, ...olds.subjects.filter((each) => !nexts.find(each))]) {
      const [old, next] = [olds.find(subject), nexts.find(subject)];
      const isOff = (!old || olds.isOff(old)) && (!next || nexts.isOff(next));
      const index = places.get(idKey(subject.id));
      const told = all[index ?? -1]?.[1];
      const fields =
        old && next && (told?.change ?? 'changed') === 'changed'
          ? [
              ...conditionChange(olds.when(old), nexts.when(next)),
              ...dormantFields(olds.fieldsOf(old), nexts.fieldsOf(next), isOff),
            ]
          : [];
      const shown = fields.filter(
        ({ path }) => !told?.fields.some((field) => field.path === path && field.new === undefined),
      );
      if (told) all[index as number] = [subject, { ...told, fields: [...told.fields, ...shown] }];
      else if (fields.length > 0 || (isOff && !(old && next))) {
        const change = wholeChange(
          { kind: subject.id.kind, metadata: subject.id },
          !old ? 'added' : next ? 'changed' : 'removed',
        );
        all.push([subject, { ...change, fields, when: nexts.when(subject), off: true }]);
      }
    }
  }
  const listed = new Set(all.map(([subject]) => subject));
  const titles = off
    .filter((each) => !listed.has(each))
    .map((each) => `${titleOf(each.id)} (when ${after?.when(each)})`);
  return {
    changes: all.map(([, change]) => change),
    notes: titles.length > 0 ? [`Switched off by these values: ${someOf(titles)}.`] : [],
  };
}
