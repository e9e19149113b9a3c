import { asData, didYouMean, groupOf, listOf, show, type Data } from '@kubeloom/core/internal';

interface Holder {
  readonly object: Data;
}

export function titleOf({ kind, metadata }: Data): string {
  return `${String(kind)}/${String(asData(metadata).name ?? asData(metadata).generateName)}`;
}

function keysOf({ apiVersion, kind, metadata }: Data): string[] {
  const { name, namespace = '' } = asData(metadata);
  return [String(kind), `${String(kind)}.${groupOf(String(apiVersion))}`].flatMap((type) => [
    type,
    `${type}/${String(name)}`,
    `${type}/${String(namespace)}/${String(name)}`,
  ]);
}

/** The items that a key names. Throws when there is none, as a misspelt key would otherwise do nothing. */
export function named<T extends Holder>(items: readonly T[], key: string, sourceName: string): T[] {
  const found = items.filter(({ object }) => keysOf(object).includes(key));
  if (found.length > 0) return found;
  const titles = items.map(({ object }) => titleOf(object));
  const kin = titles.filter((title) => title.startsWith(`${String(key).split(/[./]/)[0]}/`));
  const known = titles.length === 0 ? 'It has no objects.' : `It has ${listOf(kin.length > 0 ? kin : titles, 'and')}.`;
  throw new Error(`There is no ${show(key)} in ${sourceName}. ${didYouMean(String(key), titles)}${known}`);
}
