import { canonicalQuantity, parseQuantity } from './quantity';

test.each([
  ['1000m', '1'],
  [0.5, '500m'],
  [1000, '1k'],
  ['1024Mi', '1Gi'],
  ['1.5Gi', '1536Mi'],
  ['0.1Gi', '107374182400m'],
  ['1.953125Ki', '2k'],
  ['12e2', '1200'],
  ['1e-10', '1e-9'],
  ['16Ei', '9223372036854775807'],
  ['-0', '0'],
  ['1.234', '1.234'],
])('the server stores %p as %p', (given, stored) => {
  expect(canonicalQuantity(given)).toBe(stored);
});

test('in a resource list the server rounds up to thousandths', () => {
  expect(canonicalQuantity('100u', 'milli')).toBe('1m');
  expect(canonicalQuantity('-100u', 'milli')).toBe('-1m');
  expect(canonicalQuantity('100u')).toBe('100u');
});

test.each([
  '',
  ' ',
  '1K',
  '1GB',
  '1gi',
  '1 Gi',
  '1e',
  '1e1.5',
  '1e999999999',
  '1\n',
  NaN,
  Infinity,
  null,
  true,
  ['1'],
  1n,
])('%p is no quantity', (value) => expect(parseQuantity(value)).toBeUndefined());

test('amounts beyond what a double holds stay exact', () => {
  expect(parseQuantity('9007199254740993')?.nanos).toBe(9007199254740993_000_000_000n);
});
