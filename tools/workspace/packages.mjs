// What the package.json files say about the published packages. Every script here learns of them from this one.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = resolve(dirname(fileURLToPath(import.meta.url)), '../..');
export const SCOPE = '@kubeloom/';

export const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

function describe(name) {
  const folder = join(root, 'packages', name);
  const manifest = readJson(join(folder, 'package.json'));
  const entries = Object.entries(manifest.exports)
    .filter(([, target]) => target.default)
    .map(([subpath, target]) => ({
      /** What users import, such as `@kubeloom/core/adapter`. */
      specifier: manifest.name + subpath.slice(1),
      /** The name of its file in src/ and in dist/, without the extension. */
      file: basename(target.default, '.js'),
      isPublic: subpath !== './internal',
    }));
  return { name, folder, manifest, entries };
}

export const packages = readdirSync(join(root, 'packages'))
  .filter((name) => existsSync(join(root, 'packages', name, 'package.json')))
  .sort()
  .map(describe);

/** The siblings that go into a package's tarball: those that it needs, directly or not, and does not take as peers. */
export function bundledInto({ manifest: { devDependencies = {}, peerDependencies = {} } }) {
  const isBundled = (name) => name in devDependencies && !(name in peerDependencies);
  const direct = packages.filter(({ manifest }) => isBundled(manifest.name));
  return [...new Set(direct.flatMap((sibling) => [sibling, ...bundledInto(sibling)]))];
}
