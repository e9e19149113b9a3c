// Copies a package's bundled siblings into its dist/bundled/, so that it installs without their tarballs.
// Each stays a file of its own, loaded when it is first required, and keeps its declarations.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { redirectImports } from './imports.mjs';
import { bundledInto } from './packages.mjs';

export function bundleSiblings(host) {
  const siblings = bundledInto(host);
  if (siblings.length === 0) return;
  const dist = join(host.folder, 'dist');
  const bundled = join(dist, 'bundled');

  const targets = new Map();
  for (const { name, folder, entries } of siblings) {
    const filter = (source) => source !== join(folder, 'dist/bundled');
    cpSync(join(folder, 'dist'), join(bundled, name), { recursive: true, filter });
    for (const { specifier, file } of entries) targets.set(specifier, join(bundled, name, `${file}.js`));
  }

  /** A sibling's own bundled siblings were left behind, so that the host holds one copy of each. */
  function hoisted(path) {
    const [first, , third, ...rest] = relative(dist, path).split(sep);
    return first === 'bundled' && third === 'bundled' ? join(bundled, ...rest) : undefined;
  }

  for (const name of readdirSync(dist, { recursive: true }).filter((each) => /\.(js|d\.ts)$/.test(each))) {
    const file = join(dist, name);
    const targetOf = (specifier) =>
      specifier.startsWith('.') ? hoisted(resolve(dirname(file), specifier)) : targets.get(specifier);
    writeFileSync(file, redirectImports(file, readFileSync(file, 'utf8'), targetOf));
  }
}
