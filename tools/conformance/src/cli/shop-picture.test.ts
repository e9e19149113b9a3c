import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { kubeloom } from '@kubeloom/cli';
import { compile } from '@kubeloom/core';
import shop from '@kubeloom/shop';
import { listOf } from './testing/command';

test('docs/shop.svg is current (to redraw it, see "graph" in docs/command.md)', async () => {
  const { status, stdout } = await kubeloom(['graph', '-'], listOf(compile(shop).objects));
  expect(status).toBe(0);
  expect(readFileSync(join(__dirname, '../../../../docs/shop.svg'), 'utf8')).toBe(stdout);
});
