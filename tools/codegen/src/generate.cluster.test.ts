import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate, OUTPUT_FOLDER } from './generate';

test('the committed types and schema are what the servers give today (if not, run `npm run codegen`)', async () => {
  const files = await generate();

  expect(Object.keys(files)).toEqual(['generated/types.ts', 'schema/generated.ts']);
  for (const [name, text] of Object.entries(files)) {
    expect(readFileSync(join(OUTPUT_FOLDER, name), 'utf8')).toBe(text);
  }
});
