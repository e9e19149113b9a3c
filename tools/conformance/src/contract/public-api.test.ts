import { join, resolve } from 'node:path';
import ts from 'typescript';

const root = resolve(__dirname, '../../../..');
const { options } = ts.parseJsonConfigFileContent(
  ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile).config,
  ts.sys,
  root,
);
const entries = ['core', 'cdk8s', 'cdktf', 'policy', 'platform'].map((name) =>
  join(root, 'packages', name, 'src/index.ts'),
);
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

test('every optional field says what happens when it is left out', () => {
  const silent = exported.flatMap((owner) =>
    [...(owner.members?.values() ?? [])]
      .filter((field) => field.flags & ts.SymbolFlags.Optional && !/left out|default|absent/i.test(docOf(field)))
      .map((field) => `${owner.name}.${field.name}`),
  );
  expect(silent).toEqual([]);
});
