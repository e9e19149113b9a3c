import { structSchema } from '../../schema/built-in';
import { specs } from '.';

test('every spec is for a struct of the schema, and names only its fields', () => {
  const strays = specs.flatMap(({ name, formats, keys, gated, required = [], optional = [] }) =>
    [...Object.keys({ ...formats, ...keys, ...gated }), ...required, ...optional]
      .filter((field) => !structSchema(name).fields.has(field))
      .map((field) => `${name}.${field}`),
  );
  expect(strays).toEqual([]);
  expect(specs.filter(({ name }) => structSchema(name).fields.size === 0)).toEqual([]);
});
