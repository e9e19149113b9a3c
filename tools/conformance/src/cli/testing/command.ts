import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { kubeloom } from '@kubeloom/cli';
import type { Json } from '@kubeloom/lab';

export const listOf = (items: readonly Json[]): string => JSON.stringify({ apiVersion: 'v1', kind: 'List', items });

/** The changes that `kubeloom diff` finds between two texts. */
export async function predict(old: string, next: string, ...flags: string[]): Promise<Json[]> {
  const folder = mkdtempSync(join(tmpdir(), 'kubeloom-diff-'));
  try {
    writeFileSync(join(folder, 'old.yaml'), old);
    const { stdout, stderr, status } = await kubeloom(
      ['diff', join(folder, 'old.yaml'), '-', '--format', 'json', ...flags],
      next,
    );
    if (status === 2) throw new Error(stderr);
    return JSON.parse(stdout).changes;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A copy with each dotted path set to its value, or removed for `undefined`. */
export function edited(object: Json, edits: Record<string, unknown>): Json {
  const copy = JSON.parse(JSON.stringify(object));
  for (const [path, value] of Object.entries(edits)) {
    const steps = path.split('.');
    steps.slice(0, -1).reduce((parent, step) => (parent[step] ??= {}), copy)[steps.at(-1)!] =
      value && JSON.parse(JSON.stringify(value));
  }
  return JSON.parse(JSON.stringify(copy));
}
