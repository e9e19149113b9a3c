import { VERSIONS_ASKED } from '../schema/built-in';
import { diagnosticsOf, examples } from './testing/examples';
import { allCodes, currentPage, freshPage } from './testing/reference';

test('every code has an example in testing/examples.ts', () => {
  expect(Object.keys(examples).sort()).toEqual(Object.keys(allCodes).sort());
});

// Those that need @kubeloom/crds are run from the page, in that package.
const ownExamples = Object.entries(examples).filter(([, example]) => !example.includes('readDefinitions'));

test.each(ownExamples)('the example of %s raises it once, and nothing else', (code, example) => {
  // The examples about policies need a rule that fails.
  const found = diagnosticsOf(example).filter((diagnostic) => diagnostic.code !== 'acme/no');
  expect(found).toEqual([expect.objectContaining({ code, severity: allCodes[code]!.severity })]);
  expect(`${found[0]!.message} ${found[0]!.fix}`).toMatch(/^\S.*[.?] \S.*[.?]$/s);
});

test('docs/diagnostics.md is fresh: `npx tsx packages/core/src/check/testing/reference.ts` rewrites it', () => {
  expect(currentPage()).toBe(freshPage());
});

test('the page names the servers that the data on older clusters comes from', () => {
  for (const version of VERSIONS_ASKED) expect(currentPage()).toContain(version);
});
