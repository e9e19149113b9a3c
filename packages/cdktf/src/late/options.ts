import { isData, type Data } from '@kubeloom/core/internal';
import { readToken } from './tokens';

/** These go into a resource's arguments. Any other option that may hold a token is passed back to cdktf as it is. */
const WRITTEN = ['timeouts', 'fieldManager', 'wait'];

function withTrees(value: unknown): unknown {
  if (Array.isArray(value)) return readToken(value) ?? value.map(withTrees);
  return readToken(value) ?? (isData(value) ? changed(value, withTrees) : value);
}

const changed = (map: Data, change: (value: unknown, key: string) => unknown): Data =>
  Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]));

/** The options of a bundle or of one object, with a tree for each token that the plan reads. */
export function withLateOptions<Options>(options: Options): Options {
  if (!isData(options)) return options;
  return changed(options, (value, key) => {
    if (key === 'resources' && isData(value)) return changed(value, withLateOptions);
    return WRITTEN.includes(key) ? withTrees(value) : value;
  }) as Options;
}
