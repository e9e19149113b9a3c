import { kubeloom } from '../captured';
import { fileOf, folderOf } from '../testing/files';
import { badgeCrd as crd, documents, SERVICE } from '../testing/manifests';

const badge = (spec: string) =>
  `apiVersion: acme.example/v1\nkind: Badge\nmetadata: { name: gold }\nspec:\n  ${spec}\n`;
const CRDS = fileOf(documents(SERVICE, crd()));

test('--crds checks a custom object, at its line', async () => {
  const { status, stdout } = await kubeloom(['check', '-', '--crds', CRDS], badge('secretNmae: ab'));
  expect(status).toBe(1);
  expect(stdout).toMatch(/<stdin>:5[^]*Did you mean "secretName"\?/);
});

test('a definition in the input has every check', async () => {
  const { status, stdout } = await kubeloom(['check', '-'], documents(crd(), badge('secretName: a')));
  expect([status, stdout]).toEqual([1, expect.stringContaining('too short')]);
});

test.each([
  ['render', '-'],
  ['explain', '-', 'Badge/gold'],
  ['graph', '-'],
  ['diff', fileOf(SERVICE), '-'],
])('%s takes --crds', async (...args) => {
  const { stdout, stderr } = await kubeloom([...args, '--crds', CRDS], badge('secretName: a'));
  expect(stdout + stderr).toContain('too short');
});

test('a definition settles the scope, and which nulls stay', async () => {
  const text = badge('{ note: null, secretName: null }');
  const { stdout } = await kubeloom(['render', '-', '-n', 'shop', '--format', 'json', '--crds', CRDS], text);
  expect(JSON.parse(stdout).items).toEqual([
    expect.objectContaining({ metadata: { name: 'gold' }, spec: { note: null } }),
  ]);
  const imported = await kubeloom(['import', '-', '-n', 'shop', '--crds', CRDS], text);
  expect(imported.stdout).toContain("kinds.badge('gold', { spec: { note: null } })");
  expect(imported.stderr).not.toMatch(/is assumed to be|--crds/);
  expect((await kubeloom(['import', '-'], text)).stderr).toContain('with --crds');
});

test.each([
  [{ 'a.yaml': SERVICE }, /Found no CustomResourceDefinition/],
  [{ 'a.yaml': crd().replace('type: string', 'type: text') }, /a\.yaml:1: Cannot read .*note\.type must be one of/],
  [{ 'a.yaml': crd(), 'b.yaml': crd('true') }, /a\.yaml:1 and .*b\.yaml:1: Two different/],
])('--crds refuses bad input (%#)', async (files, message) => {
  const { status, stderr } = await kubeloom(['check', '-', '--crds', folderOf(files)], SERVICE);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test('standard input can be read only once', async () => {
  expect((await kubeloom(['check', '-', '--crds', '-'], crd())).stderr).toContain('Only one of');
});
