import type { KubernetesObject } from '@kubeloom/core';
import {
  asData,
  getOwn,
  isData,
  nestedAt,
  typeOfChild,
  valueAt,
  type Data,
  type Subject,
  type ValueType,
} from '@kubeloom/core/internal';
import { counterpart } from './items';

/** Three versions of one value, by which it is told what counts of the value in the cluster. */
interface Versions {
  /** On the other side of the comparison. */
  readonly wanted: unknown;
  /** In the record of the last apply. */
  readonly owned: unknown;
  /** In the dump, less what the cluster is known to add. */
  readonly plain: unknown;
}

const counts = ({ wanted, owned, plain }: Versions): boolean =>
  wanted !== undefined || (owned !== undefined && plain !== undefined);

const each = ({ wanted, owned, plain }: Versions, pick: (version: unknown) => unknown): Versions => ({
  wanted: pick(wanted),
  owned: pick(owned),
  plain: pick(plain),
});

function partThatCounts(live: unknown, versions: Versions, type: ValueType | undefined): unknown {
  let parts: unknown[];
  if (Array.isArray(live)) {
    const list = type?.is === 'list' ? type : undefined;
    parts = live.flatMap((item, index) => {
      const inner = each(versions, (version) => counterpart(version, item, index, list));
      if (counts(inner)) return [partThatCounts(item, inner, list?.item) ?? {}];
      // An apply replaces a list whose items it cannot tell apart, whoever added them.
      return list?.merges ? [] : [item];
    });
  } else if (isData(live)) {
    parts = Object.entries(live).flatMap(([key, value]) => {
      const inner = each(versions, (version) => getOwn(asData(version), key));
      const part = counts(inner) ? partThatCounts(value, inner, typeOfChild(type, key)) : undefined;
      return part === undefined ? [] : [[key, part]];
    });
  } else return live;

  const heldOnlyOthers = parts.length === 0 && Object.keys(live).length > 0 && versions.wanted === undefined;
  if (heldOnlyOthers) return undefined;
  return Array.isArray(live) ? parts : Object.fromEntries(parts as [string, unknown][]);
}

function listsOf(value: unknown): unknown {
  if (!isData(value)) return Array.isArray(value) ? value : undefined;
  const held = Object.entries(value).map(([key, inner]) => [key, listsOf(inner)]);
  return held.some(([, inner]) => inner) ? Object.fromEntries(held) : undefined;
}

function overlaid(a: unknown, b: unknown): unknown {
  if (!isData(a) || !isData(b)) return b ?? a;
  return Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, overlaid(getOwn(a, key), getOwn(b, key))]));
}

/** With no record: what others seldom write, which is data, the spec of pods and the lists of a built-in kind. */
function probablyOwned({ object, info, podTemplate }: Subject): unknown {
  const { metadata: _, data, binaryData, ...body } = object;
  const pod = podTemplate && nestedAt(podTemplate.specPointer, podTemplate.spec);
  return overlaid({ ...asData(info.builtIn && listsOf(body)), data, binaryData }, pod);
}

/**
 * A live object with only the fields that the other side sets or that the last apply set. An apply leaves the rest
 * alone: defaults, allocations, and what admission, controllers and people have added.
 */
export function appliedPart(dump: Data, subject: Subject, wanted: Data, record: Data | undefined): KubernetesObject {
  const { object: plain, schema, info } = subject;
  const part = partThatCounts(dump, { wanted, owned: record ?? probablyOwned(subject), plain }, schema);
  // Whoever creates an object comes to own its defaults too.
  const { replicas } = info;
  if (replicas && valueAt(part, replicas) === 1 && valueAt(wanted, replicas) === undefined) {
    Reflect.deleteProperty(asData(valueAt(part, replicas.slice(0, -1))), String(replicas.at(-1)));
  }
  return part as KubernetesObject;
}
