import { quantity } from './quantity-math';

test('sums and differences are exact, in the notation of the first operand that is not zero', () => {
  expect(quantity.add(0.1, 0.2)).toBe('300m');
  expect(quantity.add(0, '1Gi', '512Mi')).toBe('1536Mi');
  expect(quantity.add('1G', '1Gi')).toBe('2073741824');
  expect(quantity.add()).toBe('0');
  expect(quantity.subtract('250m', 1)).toBe('-750m');
});

test('a factor counts as it is written in decimal', () => {
  expect(quantity.multiply('100m', 1.1)).toBe('110m');
  expect(quantity.multiply('1Gi', 0.75)).toBe('768Mi');
  expect(quantity.multiply('1n', 0.5)).toBe('1n');
  expect(quantity.multiply('1E', 2000)).toBe('2e21');
});

test('amounts compare across notations', () => {
  expect(['1G', '1024Mi', '2G'].map((amount) => quantity.compare(amount, '1Gi'))).toEqual([-1, 0, 1]);
});

test('a bad operand is named', () => {
  expect(() => quantity.add('1Gi', '1GB')).toThrow("quantity.add: '1GB' is not a quantity");
  expect(() => quantity.add('Mi')).toThrow("'Mi' is not a quantity");
  expect(() => quantity.compare(undefined as any, 1)).toThrow('undefined is not a quantity');
  expect(() => quantity.subtract(-8.1e298, 1)).toThrow('a token or Lazy has no value yet');
  expect(() => quantity.multiply('1', NaN)).toThrow('the factor NaN');
});
