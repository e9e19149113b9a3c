import type { Bundle } from '@kubeloom/core';
import { didYouMean, groupBy, isBundle, isData } from '@kubeloom/core/internal';
import { UsageError } from '../terminal/errors';
import { someOf } from '../terminal/words';
import type { NamedBundle } from './types';

export type Exports = Record<string, unknown>;

/** Each value with the name that it is exported by, if it has one of its own. */
type Found<T> = Map<T, string | undefined>;

/** What the default export is or lists, then what the named exports are or list. */
function candidates<T>(exports: Exports, isWanted: (value: unknown) => value is T): Found<T>[] {
  // To `import()`, all of a CommonJS module's exports are its default.
  const commonJs = Object(exports.default) as Exports;
  const found = (entries: [string, unknown][]): Found<T> =>
    new Map(
      entries.flatMap(([key, value]): [T, string | undefined][] => {
        if (isWanted(value)) return [[value, /^(default|module\.exports|\d+)$/.test(key) ? undefined : key]];
        return Array.isArray(value) ? value.filter(isWanted).map((item) => [item, undefined]) : [];
      }),
    );
  const named = [...Object.entries(commonJs), ...Object.entries(exports)];
  const inRecord = (value: unknown): [string, unknown][] => (isData(value) ? Object.entries(value) : []);
  return [
    found([['default', exports.default]]),
    found([['default', commonJs.default]]),
    found(inRecord(commonJs.default)),
    found(named.filter(([key]) => key !== 'default')),
    found(named.flatMap(([, value]) => inRecord(value)).filter(([key]) => key !== 'default')),
  ];
}

/** What the default export is or lists, and failing that the named exports. */
export function exported<T>(exports: Exports, isWanted: (value: unknown) => value is T): T[] {
  const found = candidates(exports, isWanted).find(({ size }) => size > 0);
  return [...(found?.keys() ?? [])];
}

/** @param pick - A bundle's name, or the name that it is exported by. Default: all that `exported` gives. */
export function bundlesOf(file: string, exports: Exports, pick?: string): NamedBundle[] {
  const entries = candidates(exports, isBundle).flatMap((found) => [...found]);
  const keys = new Map<Bundle, string | undefined>(entries.filter(([, key]) => key !== undefined));
  const all: Bundle[] = [...new Set(entries.map(([bundle]) => bundle))];
  if (all.length === 0)
    throw new UsageError(`${file} exports no bundle.`, [
      "Fix: End it with `export default bundle('name', {}, [...])`. A function or a promise is not a bundle.",
    ]);

  if (pick !== undefined) {
    const byKey = all.filter((bundle) => keys.get(bundle) === pick);
    const [bundle, other] = byKey.length > 0 ? byKey : all.filter(({ name }) => name === pick);
    if (bundle && !other) return [{ name: pick, bundle }];
    const names = named(all, keys).map(({ name }) => name);
    throw new UsageError(`${file} exports ${other ? 'several bundles' : 'no bundle'} called "${pick}".`, [
      `Fix: ${didYouMean(pick, names)}Give --bundle one of ${someOf([...new Set(names)], 12)}.`,
    ]);
  }
  return named(exported(exports, isBundle), keys);
}

/** Stages often share a bundle's name, and then go by the names that they are exported by. */
function named(bundles: readonly Bundle[], keys: ReadonlyMap<Bundle, string | undefined>): NamedBundle[] {
  const namesakes = groupBy(bundles, ({ name }) => name);
  return bundles.map((bundle) => ({
    name: String((namesakes.get(bundle.name)?.length === 1 ? undefined : keys.get(bundle)) ?? bundle.name),
    aliases: [keys.get(bundle) ?? [], bundle.name].flat(),
    bundle,
  }));
}
