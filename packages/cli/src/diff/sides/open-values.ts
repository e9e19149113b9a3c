// An input with no value may have any. So a field that has one changes only if no value gives what the other side has.
import { isDeepStrictEqual } from 'node:util';
import type { KubernetesObject } from '@kubeloom/core';
import {
  asData,
  branchesOf,
  describeValue,
  getOwn,
  holdsLate,
  idKey,
  inputNamesIn,
  isData,
  isLate,
  isScalar,
  literalRuns,
  type Data,
  type Value,
} from '@kubeloom/core/internal';
import { counterpart } from './items';
import type { Compared } from './types';

function mayBe(value: Value, other: unknown): boolean {
  return branchesOf(value).some((branch) => {
    if (!isLate(branch)) return branch === other;
    if (!isScalar(other)) return false;
    const [text, runs] = [String(other), literalRuns(branch)];
    return (
      text.startsWith(runs[0] ?? '') && text.endsWith(runs.at(-1) ?? '') && runs.every((run) => text.includes(run))
    );
  });
}

/** `value`, with what `other` has in the place of each late value that may be that. The rest are described. */
function settled(value: unknown, other: unknown, skipped: Set<string>): unknown {
  if (Array.isArray(value))
    return value.map((item, index) => settled(item, counterpart(other, item, index, undefined), skipped));
  if (isData(value)) {
    const entries = Object.entries(value).map(([key, inner]) => [
      key,
      settled(inner, getOwn(asData(other), key), skipped),
    ]);
    const fields: Data = Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
    // It follows from the image, which is shown.
    if (isLate(value.imagePullPolicy) && fields.image !== asData(other).image && isLate(value.image))
      delete fields.imagePullPolicy;
    return fields;
  }
  if (!isLate(value)) return value;
  if (isLate(other) || !mayBe(value, other)) return describeValue(value);
  for (const name of inputNamesIn(value)) skipped.add(name);
  return other;
}

/** Leaves no late value in the objects of either side, and gives a note on what is then not compared. */
export function settleOpenValues(olds: readonly Compared[], news: readonly Compared[]): string[] {
  const skipped = new Set<string>();
  const settle = (own: readonly Compared[], others: readonly Compared[]): (readonly [Compared, unknown])[] => {
    const open = own.filter(({ subject, object }) => subject.uses && holdsLate(object));
    const byId = new Map(open.length > 0 ? others.map((each) => [idKey(each.subject.id), each]) : []);
    return open.map((each) => {
      const { kind, metadata } = each.object;
      // A rendered Job has its hash in its name.
      const isSame = ({ object }: Compared): boolean =>
        object.kind === kind &&
        object.metadata.namespace === metadata.namespace &&
        mayBe(metadata.name, object.metadata.name) &&
        /^[0-9a-f]{8}$/.test(object.metadata.name.slice(literalRuns(metadata.name)[0]?.length));
      const other = byId.get(idKey(each.subject.id)) ?? (isLate(metadata.name) ? others.find(isSame) : undefined);
      const object = settled(each.object, other?.object, skipped) as KubernetesObject;
      // With another spec, it has another hash whatever the values are.
      const isOther = isLate(metadata.name) && !isDeepStrictEqual(object.spec, other?.object.spec);
      return [
        each,
        isOther ? { ...object, metadata: { ...object.metadata, name: describeValue(metadata.name) } } : object,
      ];
    });
  };
  for (const [each, object] of [...settle(olds, news), ...settle(news, olds)]) each.object = object as KubernetesObject;
  return [...skipped].map(
    (name) => `The input "${name}" has no value, so its fields are not compared. Give it one with --set ${name}=VALUE.`,
  );
}
