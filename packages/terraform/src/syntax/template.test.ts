import fc from 'fast-check';
import { hasExpression, partsTemplate, quoteTemplate, splitTemplate, textTemplate } from './template';

const text = fc.string({ unit: fc.constantFrom('$', '%', '{', '}', '"', '\\', '\n', '\r', 'a'), minLength: 1 });

test('escaped text holds no expression', () => {
  fc.assert(
    fc.property(text, (given) => !hasExpression(textTemplate(given))),
    { seed: 1, numRuns: 2000 },
  );
});

test('an expression is found whole, whatever text is round it', () => {
  const expression = 'lookup({ "}" = "\\"${a}$${" }, "k")';
  fc.assert(
    fc.property(text, text, (before, after) =>
      splitTemplate(partsTemplate([before, { expression }, after])).includes(`\${${expression}}`),
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test('quoting a template escapes its text and leaves its code', () => {
  expect(quoteTemplate('"a"\n${f("b")}\\$${c}')).toBe('"\\"a\\"\\n${f("b")}\\\\$${c}"');
});
