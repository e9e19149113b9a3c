import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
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

/** The text of each file by its path, and `null` for a folder or a link. */
export function contentsOf(folder: string): Record<string, string | null> {
  const entries = (readdirSync(folder, { recursive: true }) as string[]).sort().map((name) => {
    const path = join(folder, name);
    return [name, lstatSync(path).isFile() ? readFileSync(path, 'utf8') : null];
  });
  return Object.fromEntries(entries);
}
