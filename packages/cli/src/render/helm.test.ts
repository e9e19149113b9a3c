import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { kubeloom } from '../captured';
import { folderOf } from '../testing/files';
import { CONFIG, documents, SECRET } from '../testing/manifests';

const render = (out: string, input: string, ...flags: string[]) =>
  kubeloom(['render', '-', '--format', 'helm', '--out', out, ...flags], input);

test('a chart is written, checked and pruned as any folder is', async () => {
  const out = join(folderOf(), 'chart');
  const flags = ['--chart-name', 'shop', '--chart-version', '1.2.3', '--app-version', 'v7', '--secrets', 'include'];

  expect((await render(out, documents(CONFIG, SECRET), ...flags)).status).toBe(0);
  expect(readFileSync(join(out, 'Chart.yaml'), 'utf8')).toContain('name: shop\nversion: "1.2.3"\nappVersion: v7\n');
  expect((await render(out, documents(CONFIG, SECRET), ...flags, '--check')).status).toBe(0);
  expect((await render(out, CONFIG, ...flags, '--check')).status).toBe(1);

  await render(out, CONFIG, ...flags);
  expect(readdirSync(join(out, 'templates'))).toEqual(['_helpers.tpl', expect.stringMatching(/^configmap_/)]);
});

test.each([
  ["a Secret's values", SECRET, [], 'render/secret-values'],
  ['a bad version', CONFIG, ['--chart-version', 'one'], 'helm/invalid-option'],
])('with %s nothing is written', async (_, input, flags, code) => {
  const out = join(folderOf(), 'chart');
  expect(await render(out, input, ...flags)).toMatchObject({ status: 1, stderr: expect.stringContaining(code) });
  expect(existsSync(out)).toBe(false);
});

test("a chart's flag with another format is refused", async () => {
  const result = await kubeloom(['render', '-', '--chart-version', '1.0.0'], CONFIG);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('--format helm') });
});
