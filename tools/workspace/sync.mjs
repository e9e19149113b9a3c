// Writes what follows from the packages' own package.json files: the root package's exports and dependencies, the paths
// in tsconfig.json, and the dependencies of bundled siblings. `--check` only says what is out of date.
import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { bundledInto, packages, readJson, root, SCOPE } from './packages.mjs';

const sorted = (pairs) => Object.fromEntries(pairs.sort(([a], [b]) => (a < b ? -1 : 1)));

/** What the packages need from outside this repository. They must agree on each range, as they are installed as one. */
function thirdParty(field, ...owners) {
  const ranges = new Map();
  for (const { manifest } of owners) {
    for (const [name, range] of Object.entries(manifest[field] ?? {})) {
      if (name.startsWith(SCOPE)) continue;
      if ((ranges.get(name) ?? range) !== range) {
        throw new Error(`${manifest.name} wants ${name}@${range}, and a sibling ${ranges.get(name)}. Use one range.`);
      }
      ranges.set(name, range);
    }
  }
  return sorted([...ranges]);
}

const entries = packages.flatMap(({ name, entries }) =>
  entries.map(({ specifier, file, isPublic }) => ({
    specifier,
    isPublic,
    subpath: specifier.slice(SCOPE.length),
    path: `${name}/src/${file}`,
  })),
);

function rootManifest(manifest) {
  const peerDependencies = thirdParty('peerDependencies', ...packages);
  const exported = entries.filter(({ isPublic }) => isPublic);
  const targets = (path) => ({ types: `./dist/${path}.d.ts`, default: `./dist/${path}.js` });
  return {
    ...manifest,
    exports: {
      ...Object.fromEntries(exported.map(({ subpath, path }) => [`./${subpath}`, targets(path)])),
      './package.json': './package.json',
    },
    typesVersions: { '*': Object.fromEntries(exported.map(({ subpath, path }) => [subpath, [targets(path).types]])) },
    dependencies: thirdParty('dependencies', ...packages),
    peerDependencies,
    peerDependenciesMeta: sorted(Object.keys(peerDependencies).map((name) => [name, { optional: true }])),
  };
}

function tsconfig({ compilerOptions, ...rest }) {
  const isLibrary = (path) =>
    packages.some(({ name, entries }) => entries.length && path.includes(`packages/${name}/`));
  const paths = sorted([
    ...Object.entries(compilerOptions.paths).filter(([, [path]]) => !isLibrary(path)),
    ...entries.map(({ specifier, path }) => [specifier, [`./packages/${path}.ts`]]),
  ]);
  return { extends: rest.extends, compilerOptions: { ...compilerOptions, paths }, ...rest };
}

function packageManifest(host) {
  const dependencies = thirdParty('dependencies', host, ...bundledInto(host));
  // The older module resolution, which the toolchains' own templates use, does not read `exports`.
  const subpaths = host.entries
    .filter(({ specifier }) => specifier !== host.manifest.name)
    .map(({ specifier, file }) => [specifier.slice(host.manifest.name.length + 1), [`./dist/${file}.d.ts`]]);
  return {
    ...host.manifest,
    ...(subpaths.length > 0 && { typesVersions: { '*': Object.fromEntries(subpaths) } }),
    ...(Object.keys(dependencies).length > 0 && { dependencies }),
  };
}

const updates = [
  [join(root, 'package.json'), rootManifest],
  [join(root, 'tsconfig.json'), tsconfig],
  ...packages.map((each) => [join(each.folder, 'package.json'), () => packageManifest(each)]),
];

for (const [file, update] of updates) {
  const current = readJson(file);
  const wanted = update(current);
  if (isDeepStrictEqual(current, wanted)) continue;
  if (process.argv.includes('--check')) {
    console.error(`${relative(root, file)} is out of date. Run: node tools/workspace/sync.mjs`);
    process.exitCode = 1;
  } else {
    const options = { ...(await resolveConfig(file)), filepath: file };
    writeFileSync(file, await format(JSON.stringify(wanted, undefined, 2), options));
    console.log(`Updated ${relative(root, file)}`);
  }
}
