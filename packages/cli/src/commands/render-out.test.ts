import * as fs from 'node:fs';
import { join } from 'node:path';
import { kubeloom } from '../captured';
import { contentsOf as contents, folderOf } from '../testing/files';
import { CONFIG, DEPLOYMENT, documents, PASSWORD, SECRET, SERVICE } from '../testing/manifests';

const INDEX = '.kubeloom-files';
const ALL = documents(DEPLOYMENT, CONFIG, SERVICE);
const render = (out: string, text: string, ...more: string[]) => kubeloom(['render', '-', '--out', out, ...more], text);
async function rendered(text = ALL, files = {}) {
  const out = folderOf(files);
  expect((await render(out, text)).status).toBe(0);
  return out;
}

test('each object has a file, which the kustomization lists in the order to apply', async () => {
  const out = join(folderOf(), 'new/deep');
  await render(out, ALL, '-n', 'shop');
  const names = ['configmap_shop_settings.yaml', 'deployment_shop_web.yaml', 'service_shop_web.yaml'];
  expect(Object.keys(contents(out))).toEqual([INDEX, ...names, 'kustomization.yaml'].sort());
  expect(contents(out)['kustomization.yaml']).toContain(names.map((name) => `  - ${name}\n`).join(''));
});

test.each(['yaml', 'json'])('a %s folder reads back as what was rendered', async (format) => {
  const out = folderOf();
  await render(out, ALL, '--format', format);
  expect(await kubeloom(['diff', '-', out], ALL)).toEqual({
    status: 0,
    stdout: 'No changes in 3 objects.\n',
    stderr: '',
  });
});

test('names that a file system would confuse or refuse get a file each', async () => {
  const names = ['system:view', 'system-view', 'System-View', 'a_b', 'x'.repeat(253), '..a\\b'];
  const role = (name: string) =>
    `apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\nmetadata: {name: ${JSON.stringify(name)}}\n`;
  const thing = (group: string) => `apiVersion: ${group}/v1\nkind: Thing\nmetadata: {name: a}\n`;
  const groups = ['a.example', 'b.example', 'a.k8s.io', 'b.k8s.io'];
  const files = Object.keys(contents(await rendered(documents(...names.map(role), ...groups.map(thing)))));
  expect(files).toHaveLength(12);
  for (const file of files) expect(file).toMatch(/^[a-z0-9._-]{1,200}$/);
});

test("a removed object's file goes, and files of others stay, even a copy of ours", async () => {
  const out = await rendered(ALL, { 'README.md': 'mine', 'extra/job.yaml': 'mine' });
  fs.copyFileSync(join(out, 'service_web.yaml'), join(out, 'service_copy.yaml'));
  const { mtimeMs } = fs.statSync(join(out, 'configmap_settings.yaml'));
  expect((await render(out, CONFIG)).stderr).toContain('0 added, 1 changed, 2 removed');
  expect(Object.keys(contents(out))).toEqual([
    INDEX,
    'README.md',
    'configmap_settings.yaml',
    'extra',
    'extra/job.yaml',
    'kustomization.yaml',
    'service_copy.yaml',
  ]);
  expect(fs.statSync(join(out, 'configmap_settings.yaml')).mtimeMs).toBe(mtimeMs);
});

describe('the folder stays as it was', () => {
  const outside = () => folderOf({ 'a.yaml': 'mine' });
  test.each<[string, (out: string) => unknown, string, number, RegExp]>([
    ['on an error in the input', () => 0, SERVICE.replace('8080', '70000'), 1, /Nothing was rendered/],
    ['on input that is empty', () => 0, '', 2, /no Kubernetes object/],
    ['on a Secret', () => 0, SECRET, 1, /existing\.secret.*ExternalSecret.*--secrets omit.*--secrets include/],
    [
      "when another's file is in the way",
      (out) => fs.writeFileSync(join(out, 'service_web.yaml'), 'a'),
      ALL,
      2,
      /did not write/,
    ],
    [
      'when a link is in the way',
      (out) => fs.symlinkSync(join(outside(), 'a.yaml'), join(out, 'service_web.yaml')),
      ALL,
      2,
      /did not write/,
    ],
    [
      'when its index leads out of it',
      (out) => fs.appendFileSync(join(out, INDEX), '../a.yaml\n'),
      ALL,
      2,
      /files:5: /,
    ],
    [
      'when its index has a merge conflict',
      (out) => fs.appendFileSync(join(out, INDEX), '=======\n'),
      ALL,
      2,
      /merge conflict/,
    ],
    [
      'when its index leads through a link',
      (out) => [fs.symlinkSync(outside(), join(out, 'link')), fs.appendFileSync(join(out, INDEX), 'link/a.yaml\n')],
      ALL,
      2,
      /is a link/,
    ],
  ])('%s', async (_, prepare, text, status, message) => {
    const out = await rendered(CONFIG);
    prepare(out);
    const before = contents(out);
    const result = await render(out, text);
    expect(result).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
    expect(result.stderr).not.toMatch(PASSWORD);
    expect(contents(out)).toEqual(before);
  });
});

test('--check names each stale file and writes nothing', async () => {
  const out = await rendered(documents(CONFIG, SERVICE));
  const before = contents(out);
  const { status, stdout } = await render(out, documents(CONFIG.replace('héllo', 'hi'), DEPLOYMENT), '--check');
  expect([status, contents(out)]).toEqual([1, before]);
  expect(stdout).toMatch(
    /service_web.yaml: no longer needed\n.*settings.yaml: differs\n.*deployment_web.yaml: missing/,
  );
  expect((await render(join(out, 'absent'), CONFIG, '--check')).status).toBe(1);
  expect(contents(out)).toEqual(before);
});

test('a checkout with CRLF is up to date, and its stale files still go', async () => {
  const out = await rendered();
  for (const [name, text] of Object.entries(contents(out)))
    fs.writeFileSync(join(out, name), text!.replaceAll('\n', '\r\n'));
  expect((await render(out, ALL, '--check')).status).toBe(0);
  await render(out, CONFIG);
  expect(fs.existsSync(join(out, 'service_web.yaml'))).toBe(false);
});

test('--secrets include writes a Secret, and omit takes it out again', async () => {
  const out = folderOf();
  await render(out, documents(CONFIG, SECRET), '--secrets', 'include');
  expect(contents(out)['secret_db.yaml']).toMatch(PASSWORD);
  expect((await render(out, documents(CONFIG, SECRET), '--secrets', 'omit')).status).toBe(0);
  expect(JSON.stringify(contents(out))).not.toMatch(/secret_db|aHVudGVy/);
});

test('a folder inside the input is refused, and so is --check with no folder', async () => {
  const input = folderOf({ 'a.yaml': CONFIG });
  expect((await kubeloom(['render', input, '--out', join(input, 'out')])).stderr).toContain('part of the input');
  expect(await kubeloom(['render', input, '--check'])).toMatchObject({ status: 2, stdout: '' });
});

test('manifests become a Terraform module, under the same rules for Secrets', async () => {
  const out = folderOf();
  const refused = await render(out, documents(ALL, SECRET), '--format', 'terraform');
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('render/secret-values') });
  expect(contents(out)).toEqual({});
  expect((await render(out, documents(ALL, SECRET), '--format=terraform', '--secrets=omit', '-n', 'shop')).status).toBe(
    0,
  );
  expect(contents(out)['main.tf']).toContain('resource "kubernetes_manifest" "deployment_shop_web"');
  expect(Object.values(contents(out)).join()).not.toMatch(PASSWORD);
});
