// Objects in which an `Unknown` stands for each thing that only the server knows.
import {
  cached,
  holdsLate,
  isCall,
  isData,
  isLate,
  isVariableItem,
  literalRuns,
  SERVER_DEFAULTS,
  setOwn,
  spreadIn,
  type Data,
} from '@kubeloom/core/internal';
import { OTHERS, Stem, Unknown } from '@kubeloom/crds/internal';

export const SERVERS_OWN = new Unknown('a value that the server chooses', true);
/** Each is a value of its own, as a stem equals itself. */
export const serversText = (start = ''): Stem => new Stem(start, { what: SERVERS_OWN.what });
export const MAYBE_SERVERS_OWN = new Unknown(SERVERS_OWN.what);
export const LIVE = new Unknown('a field of a live object that the snapshot does not keep');

const DEPLOY_TIME = 'a value that is known only at deploy time';
export const LATE = new Unknown(DEPLOY_TIME, true);
/** The server drops a field that comes to `''`, `0` or `false`. */
const MAYBE_LATE = new Unknown(DEPLOY_TIME);

const shortfalls = new Map<string, Unknown>();
export const notShown = (kind: string): Unknown =>
  cached(shortfalls, kind, () => new Unknown(`what depends on a ${kind} that the snapshot does not show`));

/** The fields whose default depends on another field, in groups of those that belong to one struct. */
const DEPENDENT: Readonly<Record<string, readonly string[]>> = {
  image: ['imagePullPolicy'],
  type: [
    ...Object.keys({ ...SERVER_DEFAULTS.get('ServiceSpec')?.written, ...SERVER_DEFAULTS.get('ServiceSpec')?.implied }),
    'rollingUpdate',
  ],
  sessionAffinity: ['sessionAffinityConfig'],
  parallelism: ['completions'],
  limits: ['requests'],
};

function converted(value: unknown): unknown {
  if (isLate(value)) return isCall(value, 'text') && literalRuns(value).some(Boolean) ? LATE : MAYBE_LATE;
  if (Array.isArray(value)) return value.some(isVariableItem) ? MAYBE_LATE : value.map(converted);
  if (!isData(value)) return value;
  const copy: Data = {};
  for (const key in value) setOwn(copy, key, converted(value[key]));
  for (const [key, dependents] of Object.entries(DEPENDENT))
    if (isLate(value[key])) for (const dependent of dependents) copy[dependent] ??= MAYBE_LATE;
  if (spreadIn(value)) copy[OTHERS] = MAYBE_LATE;
  return copy;
}

/** With an `Unknown` for each late value. */
export const withUnknowns = <T>(value: T): T => (holdsLate(value) ? (converted(value) as T) : value);

/** A field's value. In a struct that may have others, one that is left out is unknown. */
export const read = (holder: unknown, key: string): unknown =>
  isData(holder) ? (holder[key] ?? holder[OTHERS]) : holder instanceof Unknown ? new Unknown(holder.what) : undefined;

/** Gives a field its value, unless it has or may have one. */
export function fill(holder: Data, key: string, value: unknown): void {
  holder[key] = read(holder, key) ?? value;
}

/** The struct under these fields, which is made if need be. What is written to an unknown one goes nowhere. */
export function reach(root: Data, ...keys: string[]): Data {
  return keys.reduce((holder, key) => {
    fill(holder, key, {});
    return isData(holder[key]) ? holder[key] : {};
  }, root);
}

/** A list with more items, or a map with more entries. Either stays unknown if it is. */
export function extend(given: unknown, more: Data | readonly unknown[]): unknown {
  if (given instanceof Unknown) return given;
  return Array.isArray(more) ? [...((given ?? []) as unknown[]), ...more] : { ...(given as Data), ...more };
}

export const structsIn = (list: unknown): Data[] => (Array.isArray(list) ? list.filter(isData) : []);
