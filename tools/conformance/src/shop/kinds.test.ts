import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { kubeloom } from '@kubeloom/cli';

const app = resolve(__dirname, '../../../../apps/shop');

test("the shop's generated module is current (to write it again, see apps/shop/README.md)", async () => {
  const { status, stdout } = await kubeloom(['types', join(app, 'crds')]);
  expect(status).toBe(0);
  expect(readFileSync(join(app, 'src/generated/kinds.ts'), 'utf8')).toBe(stdout);
});
