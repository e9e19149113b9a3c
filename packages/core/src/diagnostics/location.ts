import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import type { Pointer } from '../values/data';

/** A place in a user's file. */
export interface Location {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** Where a call was made. V8 formats `stack` only when it is read, which is only for a diagnostic. */
export type Site = { readonly stack?: string } | Location | SourceSite;

/** The site of an object that was read from a chart or a file, which knows where each of its fields is. */
export interface SourceSite {
  readonly source: { locate(pointer: Pointer): Location; readonly advice: string };
}

/** Any function of ours that a user calls. */
export type Entry = (...args: never[]) => unknown;

const FRAMES = 24;
const PATTERN_FRAME = 'kubeloom:pattern';
const FRAME = /^\s*at (?:async )?(?:.*? \((.+):(\d+):(\d+)\)|(.+):(\d+):(\d+))$/;
const NOT_THE_USERS = /^node:|^eval at |[\\/]node_modules[\\/]/;

/** Records the callers of `entry`. */
export function captureSite(entry: Entry): Site {
  const site = {};
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = FRAMES;
  Error.captureStackTrace(site, entry);
  Error.stackTraceLimit = limit;
  return site;
}

/** The first caller that is outside `node_modules` and outside every `pattern`. */
export function locate(site: Site, pointer: Pointer = []): Location | undefined {
  if ('source' in site) return site.source.locate(pointer);
  if ('file' in site) return site;
  return firstOfUsers(stackOf(site));
}

/** To write out every frame would cost more than all the rest of a diagnostic, so this stops at the one that counts. */
function stackOf(site: { readonly stack?: string }): string {
  const usual = Error.prepareStackTrace as typeof Error.prepareStackTrace | undefined;
  // A hook of ours would turn off Node's own source maps, and those that jest applies from outside its realm.
  const isMainRealm = Object.getPrototypeOf(fileURLToPath) === Function.prototype;
  if (!usual && (!isMainRealm || process.sourceMapsEnabled !== false)) return String(site.stack);
  Error.prepareStackTrace = (error, frames) => {
    for (const frame of frames.slice(frames.findLastIndex((each) => each.getFileName() === PATTERN_FRAME) + 1)) {
      const text = usual ? String(usual(error, [frame])) : `at ${String(frame)}`;
      if (firstOfUsers(text)) return text;
    }
    return '';
  };
  try {
    return String(site.stack);
  } finally {
    Error.prepareStackTrace = usual as typeof Error.prepareStackTrace;
  }
}

function firstOfUsers(stack: string): Location | undefined {
  const frames = stack.split('\n');
  for (const frame of frames.slice(frames.findLastIndex((text) => text.includes(PATTERN_FRAME)) + 1)) {
    const [file, line, column] = FRAME.exec(frame)?.slice(1).filter(Boolean) ?? [];
    if (file === undefined || NOT_THE_USERS.test(file)) continue;
    return { file: file.startsWith('file:') ? fileURLToPath(file) : file, line: Number(line), column: Number(column) };
  }
  return undefined;
}

/**
 * Marks a function that builds intents for others, so that diagnostics point at its caller's line and not inside it.
 * Code in `node_modules` is passed over anyway; this does the same for a library in the same repository.
 */
export function pattern<F extends (...args: never[]) => unknown>(build: F): F {
  // The mark is the file name of one stack frame, as source maps and minifiers rewrite function names.
  return compileFunction('return (...args) => build(...args);', ['build'], { filename: PATTERN_FRAME })(build) as F;
}
