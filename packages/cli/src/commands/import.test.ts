import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { kubeloom } from '../captured';
import { folderOf } from '../testing/files';
import { CONFIG, documents, PASSWORD, SECRET } from '../testing/manifests';

test('the module goes to standard output, and the summary beside it', async () => {
  const { status, stdout, stderr } = await kubeloom(['import', '-'], documents(CONFIG, SECRET));
  expect(status).toBe(0);
  expect(stdout).toMatch(/from '@kubeloom\/core'[^]*export default bundle\(\s*'imported'/);
  expect(stderr).toContain('Secret');
  expect(stdout + stderr).not.toMatch(PASSWORD);
});

test('a file is overwritten only with --force, and not at all when the input is bad', async () => {
  const folder = folderOf({ 'shop.ts': 'mine' });
  const output = join(folder, 'shop.ts');
  expect(await kubeloom(['import', '-', '-o', output], CONFIG)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect((await kubeloom(['import', '-', '-o', output, '--force'], `${CONFIG}---\n[`)).status).toBe(2);
  expect(readFileSync(output, 'utf8')).toBe('mine');
  expect(await kubeloom(['import', '-', '-o', output, '--force'], CONFIG)).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(output, 'utf8')).toMatch(/bundle\(\s*'shop'/);
  expect(readdirSync(folder)).toEqual(['shop.ts']);
});

test("a module that holds a Secret's values is for its owner alone", async () => {
  const output = join(folderOf(), 'new', 'shop.ts');
  await kubeloom(['import', '-', '-o', output, '--include-secrets'], SECRET);
  expect(readFileSync(output, 'utf8')).toMatch(PASSWORD);
  expect(statSync(output).mode & 0o777).toBe(0o600);
});

test('a path that cannot be written is named', async () => {
  const output = join(folderOf({ file: '' }), 'file', 'shop.ts');
  expect(await kubeloom(['import', '-', '-o', output], CONFIG)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Cannot write ${output}`),
  });
});
