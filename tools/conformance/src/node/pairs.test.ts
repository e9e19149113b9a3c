import { compile } from '@kubeloom/core';
import { checkCodes } from '@kubeloom/core/internal';
import { bundleOf, PAIRS } from './testing/pairs';

test.each(PAIRS)('$code is given for $name, and nothing for its twin', (pair) => {
  const codesOf = (fixed) => compile(bundleOf(pair, fixed, 'pair')).diagnostics.map(({ code }) => code);
  expect(codesOf(false)).toContain(pair.code);
  expect(codesOf(true)).toEqual([]);
});

test('every error on an object that the server accepts has a pair for the node', () => {
  const codes = Object.entries(checkCodes).flatMap(([code, info]) => ('serverAccepts' in info ? [code] : []));
  // These two stop an output from writing the object at all.
  expect(codes.filter((code) => !PAIRS.some((pair) => pair.code === code))).toEqual([
    'late/in-selector',
    'late/whole-collection',
  ]);
});
