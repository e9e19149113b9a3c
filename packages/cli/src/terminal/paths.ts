import { isAbsolute, relative } from 'node:path';

/** Relative to the working folder when the file is inside it. */
export function shownPath(file: string): string {
  const inside = isAbsolute(file) ? relative(process.cwd(), file) : file;
  return isAbsolute(file) && inside.startsWith('..') ? file : inside;
}
