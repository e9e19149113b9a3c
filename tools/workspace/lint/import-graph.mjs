// The imports within one project's source, and the cycles among them. Paths are relative to src/, with forward slashes.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { importsIn } from '../imports.mjs';

/** Tests may import anything, and are no part of the structure. */
export const isTest = (file) => /\.test\.ts$|(^|\/)(testing|fixtures)\//.test(file);

/** The file that a relative import names. */
export function targetOf(src, file, specifier) {
  if (!specifier.startsWith('.')) return undefined;
  const path = posix.join(posix.dirname(file), specifier).replace(/\.[jt]s$/, '');
  return [`${path}.ts`, posix.join(path, 'index.ts')].find((each) => existsSync(join(src, each)));
}

/** Every import of one source file by another, as `[from, to]`. */
export function importsOf(src) {
  return readdirSync(src, { recursive: true })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => file.endsWith('.ts') && !isTest(file))
    .flatMap((file) =>
      importsIn(file, readFileSync(join(src, file), 'utf8')).map(({ specifier }) => [
        file,
        targetOf(src, file, specifier),
      ]),
    )
    .filter(([, target]) => target !== undefined && !isTest(target));
}

/** The two folders, side by side, that hold the two files at any depth. */
function siblingFolders(from, to) {
  const [a, b] = [from, to].map((file) => file.split('/').slice(0, -1));
  const fork = a.findIndex((name, index) => name !== b[index]);
  return fork < 0 || fork >= b.length ? [] : [a, b].map((names) => names.slice(0, fork + 1).join('/'));
}

/** What an import joins: two files, the folders that they lie in, and those folders together with their subfolders. */
const LEVELS = [
  { what: 'files', ends: (from, to) => [from, to] },
  { what: 'folders', ends: (from, to) => [posix.dirname(from), posix.dirname(to)] },
  { what: 'folders', ends: siblingFolders },
];

/** The fewest imports that lead from one node to another. */
function shortestWay(edges, start, goal) {
  const ways = new Map([[start, []]]);
  for (const [node, way] of ways) {
    if (node === goal) return way;
    for (const [next, step] of edges.get(node) ?? []) if (!ways.has(next)) ways.set(next, [...way, step]);
  }
  return undefined;
}

/** Gives a function that tells whether an import closes a cycle, and by which other imports. */
export function cycleFinder(imports) {
  const graphs = LEVELS.map((level) => {
    const edges = new Map();
    for (const step of imports) {
      const [a, b] = level.ends(...step);
      if (a !== b) edges.set(a, (edges.get(a) ?? new Map()).set(b, step));
    }
    return { ...level, edges };
  });
  return (from, to) => {
    for (const { what, ends, edges } of graphs) {
      const [a, b] = ends(from, to);
      const back = a === b ? undefined : shortestWay(edges, b, a);
      if (back) return { what, between: [a, b], back };
    }
    return undefined;
  };
}
