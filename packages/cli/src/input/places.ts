import { sep } from 'node:path';
import type { Diagnostic } from '@kubeloom/core';
import { shownPath } from '../terminal/paths';

/** When an installed package makes a call as it loads, the nearest caller outside `node_modules` may be this command. */
export function inUsersFile({ file, line, column, ...rest }: Diagnostic, fallback?: string): Diagnostic {
  if (file !== undefined && !file.startsWith(__dirname + sep)) return { ...rest, file: shownPath(file), line, column };
  return fallback === undefined ? rest : { ...rest, file: shownPath(fallback) };
}
