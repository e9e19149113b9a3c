import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'kubeloom-cli-')));
afterAll(() => rmSync(root, { recursive: true }));

/** A new folder with these files in it. */
export function folderOf(files: Record<string, string | Buffer> = {}): string {
  const folder = mkdtempSync(join(root, 'case-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const fileOf = (content: string | Buffer, name = 'in.yaml'): string => join(folderOf({ [name]: content }), name);
