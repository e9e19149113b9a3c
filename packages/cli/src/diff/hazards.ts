// Changes that the server takes, and that an apply gets wrong.
import { isDeepStrictEqual } from 'node:util';
import {
  asData,
  asList,
  formatPath,
  getOwn,
  groupBy,
  isData,
  typeOfChild,
  valueAt,
  type Data,
  type Pointer,
  type Relations,
  type Subject,
  type Update,
  type ValueType,
} from '@kubeloom/core/internal';
import { counterpart } from './sides/items';

/** kubectl merges a list by one field, and so confuses items that share it, such as one port for TCP and for UDP. */
export function confusedItems({ before, after }: Update, schema: ValueType | undefined): string[] {
  const warnings: string[] = [];

  function visit(old: unknown, next: unknown, type: ValueType | undefined, pointer: Pointer): void {
    if (!type || isDeepStrictEqual(old, next)) return;
    if (isData(old) && isData(next)) {
      for (const key of Object.keys(next))
        visit(getOwn(old, key), next[key], typeOfChild(type, key), [...pointer, key]);
    }
    if (type.is !== 'list' || !type.mergeKey || asList(old).length === 0) return;
    const { mergeKey } = type;
    const [olds, news] = [old, next].map((list) => groupBy(asList(list), (item) => asData(item)[mergeKey]));
    const shared = [...(news?.keys() ?? [])].find((key) => {
      const [was = [], is = []] = [olds?.get(key), news?.get(key)];
      return Math.max(was.length, is.length) > 1 && !isDeepStrictEqual(was, is);
    });
    if (shared !== undefined) {
      warnings.push(
        `kubectl's client-side apply matches the items of ${formatPath(pointer, after)} by ${mergeKey} alone, and two have ${JSON.stringify(shared)}. It can skip this change, or drop other items. Apply with --server-side.`,
      );
    }
    asList(next).forEach((item, index) =>
      visit(counterpart(old, item, index, type), item, type.item, [...pointer, index]),
    );
  }

  visit(before, after, schema, []);
  return warnings;
}

/** A field that is no longer given goes back to its default. Beside an autoscaler that is a loss, for the judge to tell. */
export function droppedReplicas({ before, after }: Update, subject: Subject, { scales }: Relations): string[] {
  const { replicas } = subject.info;
  const count = (object: Data): unknown => replicas && valueAt(object, replicas);
  if (!(Number(count(before)) > 1) || count(after) !== undefined || scales.to(subject).length > 0) return [];
  return [`Without \`replicas\`, the apply takes it from ${String(count(before))} pods to 1.`];
}

export function newVersion({ before, after }: Update): string[] {
  if (before.apiVersion === after.apiVersion) return [];
  return ['kubectl and Helm change its API version in place, but Terraform would delete it and create it again.'];
}
