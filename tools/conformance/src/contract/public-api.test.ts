import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';

const root = resolve(__dirname, '../../../..');
const { options } = ts.parseJsonConfigFileContent(
  ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile).config,
  ts.sys,
  root,
);
const entries = readdirSync(join(root, 'packages'))
  .filter((name) => name !== 'cli')
  .map((name) => join(root, 'packages', name, 'src/index.ts'));
const program = ts.createProgram(entries, options);
const checker = program.getTypeChecker();

const docOf = (symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker));
const exported = entries
  .flatMap((entry) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)!)!))
  // Kubernetes' own types go without its descriptions, which are not ours to ship.
  .filter(({ name }) => name !== 'k8s')
  .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol));

test('every public name has TSDoc', () => {
  expect(exported.length).toBeGreaterThan(100);
  expect(exported.filter((symbol) => docOf(symbol) === '').map(({ name }) => name)).toEqual([]);
});

/** A field that is one of several alternatives has no default, and says when it applies. */
const EXPLAINS_ABSENCE = /default|absent|left out|exactly one|with neither|only set if|for the type/i;

test('every optional field gives its default, or says when it is set', () => {
  const silent = exported.flatMap((owner) =>
    [...(owner.members?.values() ?? [])]
      .filter((field) => field.flags & ts.SymbolFlags.Optional && !EXPLAINS_ABSENCE.test(docOf(field)))
      .map((field) => `${owner.name}.${field.name}`),
  );
  expect(silent).toEqual([]);
});

test("an adapter's contract has at most 20 run-time names", () => {
  expect(Object.keys(jest.requireActual('@kubeloom/core/adapter')).length).toBeLessThanOrEqual(20);
});
