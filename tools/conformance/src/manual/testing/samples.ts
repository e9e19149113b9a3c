import { mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const root = resolve(__dirname, '../../../../..');

/** The source of each TypeScript sample of a page. */
export const sourcesOf = (page: string): string[] =>
  [...readFileSync(join(root, page), 'utf8').matchAll(/^```(?:ts|typescript)\n([^]*?)^```/gm)].map((each) => each[1]!);

/** A new folder inside this package, so that samples find the toolchains as a user's project would. */
export function sampleFolder(): string {
  const cache = resolve(__dirname, '../../../.cache');
  mkdirSync(cache, { recursive: true });
  return mkdtempSync(join(cache, 'samples-'));
}
