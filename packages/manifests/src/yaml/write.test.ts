import fc from 'fast-check';
import { readManifests, toYaml } from '..';

const text = fc.oneof(
  fc.string({
    unit: fc.constantFrom(...'\n\n  \t#:-?|>"\'\\{[&*!a1.', 'no', '---', '...', ': ', '\u2028', 'é'),
    maxLength: 6,
  }),
  fc.constantFrom('__proto__', 'k'.repeat(2000), 'a b '.repeat(300), 'web:1', 'a: b', 'null', '128Mi', '1e', '25%'),
);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    text,
    fc.oneof(fc.integer(), fc.boolean(), fc.constant(null)),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(text, tie('value'), { maxKeys: 3 }),
  ),
}));

test('any data reads back as it was, at any depth and before any next document', () => {
  fc.assert(
    fc.property(value, (spec) => {
      const objects = Array(2).fill({ apiVersion: 'example.com/v1', kind: 'Thing', spec });
      const read = readManifests({ file: 'a', content: toYaml(objects) }).map(({ object }) => object);
      expect(JSON.stringify(read)).toBe(JSON.stringify(objects));
    }),
    { seed: 1, numRuns: 500 * Number(process.env.KUBELOOM_ROUNDS ?? 2) },
  );
});

test('it is laid out as people write it', () => {
  expect(toYaml([{ a: [{ b: 'c d', e: [[1, 2], {}] }], f: { g: 'h\ni\n', j: undefined } }])).toBe(
    'a:\n  - b: c d\n    e:\n      - - 1\n        - 2\n      - {}\nf:\n  g: |\n    h\n    i\n',
  );
});
