import { posix } from 'node:path';
import type { Container, Probe } from '../../generated/types';
import type { Cursor } from './cursor';
import type { Seen } from './spec';

export const PROBES = ['startupProbe', 'livenessProbe', 'readinessProbe'] as const;
export const HOOKS = ['postStart', 'preStop'] as const;

/** A program and its arguments. `null` is a word that is not known, or several. */
export type Words = readonly (string | null)[];

const SHELL = /(^|\/)(ba|da|a|z|k)?sh$/;

/** The words that a container starts with. Without `command`, they follow the image's entry point, if it has one. */
export function wordsOf({ command, args }: Seen<Container>): Words {
  return [command, args].flatMap((list) => (list === null ? [null] : (list ?? [])));
}

/** Visits each probe and hook, with the cursor on it. */
export function eachHandler(
  container: Seen<Container>,
  at: Cursor,
  visit: (handler: Seen<Pick<Probe, 'exec' | 'httpGet' | 'tcpSocket'>>, runBy: 'probe' | 'hook') => void,
): void {
  for (const probe of PROBES) {
    const handler = container[probe];
    if (handler) at.within([probe], () => visit(handler, 'probe'));
  }
  for (const hook of HOOKS) {
    const handler = container.lifecycle?.[hook];
    if (handler) at.within(['lifecycle', hook], () => visit(handler, 'hook'));
  }
}

/** Which word is the script of `sh -c`, if they are that. */
export function scriptIndex(words: Words): number | undefined {
  if (!SHELL.test(words[0] ?? '')) return undefined;
  let [index, takesScript] = [1, false];
  for (let word = words[index]; word && /^[-+]/.test(word); word = words[index]) {
    takesScript ||= /^-[a-zA-Z]*c/.test(word);
    index += /^[-+][a-zA-Z]*[oO]$/.test(word) ? 2 : 1;
  }
  return takesScript ? index : undefined;
}

/** The arguments of each call of a program, be it the command or plainly a statement of its script that is waited for. */
export function callsOf(program: string, words: Words): Words[] {
  if (!words.some((word) => word?.includes(program))) return [];
  const index = scriptIndex(words);
  const calls =
    index === undefined
      ? [words]
      : (words[index] ?? '')
          .replace(/(^|\s)#.*|"[^"]*"|'[^']*'/g, (text) => (/^["']/.test(text) ? '_' : ''))
          .split(/&&|\|\|?|[;\n]/)
          .filter((statement) => !/&(?![\d>])/.test(statement))
          .map((statement) => statement.replace(/^\s*((exec|then|else|do)\s+)*/, '').split(/\s+/));
  return calls.flatMap(([first, ...rest]) => (posix.basename(first ?? '') === program ? [rest] : []));
}
