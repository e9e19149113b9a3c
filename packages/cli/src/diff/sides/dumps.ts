import { asData, asList, type Build } from '@kubeloom/core/internal';
import { claimsOfSets } from '../../input/dumps';
import { titleOf } from '../../input/identity';
import { count, someOf } from '../../terminal/words';
import { appliedPart } from './live';
import { withoutToolMarks } from './marks';
import { applierOf, recordsOf } from './records';
import type { Compared, Objects } from './types';

/** Takes live objects back to what was applied, and removes those that someone else made. Gives notes on both. */
export function narrowDumps(lives: Objects, written: Objects, { scope }: Build): string[] {
  const dumped = [...lives].flatMap(([identity, live]) => {
    if (!live.dump) return [];
    const [records, wanted] = [recordsOf(live.dump), written.get(identity)?.object];
    return { identity, live, dump: live.dump, records, wanted, applier: wanted && applierOf(records, wanted) };
  });
  const appliers = new Set(dumped.map(({ applier }) => applier?.writer).filter(Boolean));
  const hasManagedFields = dumped.some(({ dump }) => asData(dump.metadata).managedFields);
  const unrecorded = dumped.filter(({ wanted, records }) => wanted && records.length === 0 && !hasManagedFields);
  const isClaimOfSet = claimsOfSets(dumped.map(({ dump }) => dump));

  function isKnownAsOthers({ object, subject: { id, info } }: Compared): boolean {
    if (scope.findExisting(id) || scope.relations.findProvided(id) || info.preexisting?.includes(id.name)) return true;
    return asList(object.metadata.ownerReferences).length > 0 || isClaimOfSet(object);
  }

  const others: string[] = [];
  for (const { identity, live, dump, records, wanted, applier } of dumped) {
    const record = applier ?? records.find(({ writer }) => appliers.has(writer));
    if (wanted) {
      const owned = record?.fields ?? (records.length > 0 ? {} : undefined);
      live.object = withoutToolMarks(appliedPart(dump, live.subject, wanted, owned), wanted);
      continue;
    }
    // An object with nothing but a name has no managed fields, whoever applied it.
    const wouldHaveRecord = appliers.size > 0 && (hasManagedFields ? records.length > 0 : unrecorded.length === 0);
    if (record || !(wouldHaveRecord || isKnownAsOthers(live))) continue;
    lives.delete(identity);
    others.push(titleOf(dump));
  }

  const notes =
    others.length > 0
      ? [`Left out ${count(others.length, 'live object')} that others created: ${someOf(others)}.`]
      : [];
  if (unrecorded.length === 0) return notes;
  const titles = someOf(unrecorded.map(({ dump }) => titleOf(dump)));
  return [
    ...notes,
    `The input does not say who set the fields of ${titles}, so a removed label or setting may be missed. Add --show-managed-fields to kubectl get.`,
  ];
}
