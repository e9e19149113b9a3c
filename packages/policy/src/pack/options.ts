import { inspect } from 'node:util';

export function refuse(what: string, value: unknown, fix: string): never {
  throw new Error(`${what} is ${inspect(value)}. ${fix}`);
}

export function checkChoice(what: string, value: unknown, choices: readonly string[]): void {
  if (!choices.includes(value as string)) refuse(what, value, `Use one of: ${choices.join(', ')}.`);
}

/** A mistyped option would leave a rule weaker than its author believes. */
export function checkKeys(what: string, given: unknown, known: readonly string[]): void {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) refuse(what, given, 'Give an object.');
  const stranger = Object.keys(given).find((key) => !known.includes(key));
  if (stranger !== undefined) throw new Error(`${what} has the unknown key "${stranger}". Use: ${known.join(', ')}.`);
}

export function checkOptions(pack: string, given: unknown, own: readonly string[]): void {
  checkKeys(`${pack}: options`, given, [...own, 'severity', 'rules']);
}

export function stringList(what: string, given: unknown, choices?: readonly string[]): string[] {
  if (!Array.isArray(given) || given.some((each) => typeof each !== 'string'))
    refuse(what, given, 'Give a list of strings.');
  if (choices) for (const each of given) checkChoice(`${what}: an item`, each, choices);
  return [...given];
}
