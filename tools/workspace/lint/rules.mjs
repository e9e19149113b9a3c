// ESLint rules for the structure of a project's source. They count type imports, `import()` and `require()` too.
import { relative, sep } from 'node:path';
import { importsIn } from '../imports.mjs';
import { cycleFinder, importsOf, isTest, targetOf } from './import-graph.mjs';

/** A rule that judges each import of a source file. `judge` gives the message, or nothing. */
function importRule(schema, judge) {
  return {
    meta: { type: 'problem', schema },
    create: ({ cwd, filename, sourceCode, options, report }) => ({
      Program() {
        const [, file] = /^(?:[^/]+\/){2}src\/(.*)/.exec(relative(cwd, filename).replaceAll(sep, '/')) ?? [];
        if (file === undefined || isTest(file)) return;
        const src = filename.slice(0, -file.length);
        for (const { specifier, start, end } of importsIn(file, sourceCode.text)) {
          const message = judge({ src, file, specifier, target: targetOf(src, file, specifier) }, options);
          const loc = { start: sourceCode.getLocFromIndex(start), end: sourceCode.getLocFromIndex(end) };
          if (message) report({ message, loc });
        }
      },
    }),
  };
}

const finders = new Map();

/** An editor keeps ESLint running, so a project is read again after a while. */
function finderFor(src) {
  if (!finders.has(src)) {
    finders.set(src, cycleFinder(importsOf(src)));
    setTimeout(() => finders.delete(src), 10_000).unref();
  }
  return finders.get(src);
}

const noCycles = importRule([], ({ src, file, target }) => {
  if (target && isTest(target)) return `${target} is test code, which the source must not import.`;
  const cycle = target && finderFor(src)(file, target);
  if (!cycle) return undefined;
  const [a, b] = cycle.between.map((path) => (path === '.' ? 'src' : path));
  const back = cycle.back.map(([from, to]) => `${from} imports ${to}`).join('; ');
  return `The ${cycle.what} ${a} and ${b} import each other: ${back}. Move what both need to a place below both.`;
});

/** The options are the folders of src/, lowest first. The files beside them come last. */
const folderOrder = importRule({ type: 'array', items: { type: 'string' } }, ({ file, target }, order) => {
  if (!target) return undefined;
  const [from, to] = [file, target].map((path) => (path.includes('/') ? path.split('/')[0] : undefined));
  const unlisted = [from, to].find((folder) => folder !== undefined && !order.includes(folder));
  if (unlisted) return `The folder ${unlisted} has no place in the order. Give it one in eslint.config.mjs.`;
  const rank = (folder) => (folder === undefined ? order.length : order.indexOf(folder));
  if (rank(to) <= rank(from)) return undefined;
  return `${from} must not import ${to ?? target}, which comes later in the order ${order.join(' < ')}.`;
});

/** Each option is a package, or a path in one, with the reason. What lies below that path is banned with it. */
const bannedImports = importRule({ type: 'array', items: { type: 'object' } }, ({ specifier }, bans) => {
  const ban = bans.find(({ name }) => specifier === name || specifier.startsWith(`${name}/`));
  return ban && `Do not import ${specifier} here. ${ban.reason}`;
});

export const structure = {
  rules: { 'no-cycles': noCycles, 'folder-order': folderOrder, 'banned-imports': bannedImports },
};
