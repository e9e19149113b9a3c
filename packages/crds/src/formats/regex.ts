import type { RE2JS } from 're2js';

const MOST_KEPT = 1000;
const compiled = new Map<string, RE2JS | undefined>();

/** A pattern as Go reads it, which matches in linear time. `undefined` when it is not valid RE2. */
export function regexOf(pattern: string): RE2JS | undefined {
  if (!compiled.has(pattern)) {
    if (compiled.size >= MOST_KEPT) compiled.clear();
    compiled.set(pattern, compile(pattern));
  }
  return compiled.get(pattern);
}

function compile(pattern: string): RE2JS | undefined {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- a program with no pattern to test never loads it
  const library = require('re2js') as { RE2JS: typeof RE2JS };
  try {
    return library.RE2JS.compile(pattern);
  } catch {
    return undefined;
  }
}
