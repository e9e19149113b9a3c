import type { Data } from '@kubeloom/core/internal';
import { isObjectLiteral, type Code } from '../code/nodes';

/**
 * A named list as a map. Nothing when a map cannot hold it: a key is missing or repeated, or looks like an integer,
 * which JavaScript moves to the front.
 */
export function asMap<T>(
  items: readonly T[] | undefined,
  entryOf: (item: T) => readonly [string | undefined, Code],
): Data | undefined {
  if (!items) return undefined;
  const entries = items.map(entryOf);
  const map: Data = Object.fromEntries(entries);
  const keys = Object.keys(map);
  // Under a key such as `constructor`, TypeScript does not know what type an object literal is meant to have.
  const losesType = (key: string): boolean => key in Object.prototype && isObjectLiteral(map[key]);
  return entries.every(([key], index) => key === keys[index]) && !keys.some(losesType) ? map : undefined;
}

/** A container's or Service's ports: by name where they can be, and a bare number where that says it all. */
export function portsCode<T extends { readonly name?: string | undefined }>(
  ports: readonly T[],
  numberField: keyof T,
): Code {
  const shortest = (port: Data): Code =>
    Object.keys(port).every((key) => key === numberField || port[key] === undefined)
      ? port[numberField as string]
      : port;
  const named = ports.length > 0 ? asMap(ports, ({ name, ...port }) => [name, shortest(port)]) : undefined;
  return named ?? ports.map(shortest);
}
