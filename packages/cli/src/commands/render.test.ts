import { kubeloom } from '../captured';
import { CONFIG, CONTROL, DEPLOYMENT, documents, SECRET, SERVICE } from '../testing/manifests';

test('JSON is one List, with each object after what it needs', async () => {
  const { stdout } = await kubeloom(['render', '-', '--format', 'json', '-n', 'shop'], documents(DEPLOYMENT, CONFIG));
  const items = ['ConfigMap', 'Deployment'].map((kind) => ({ kind, metadata: { namespace: 'shop' } }));
  expect(JSON.parse(stdout)).toMatchObject({ apiVersion: 'v1', kind: 'List', items });
});

test('YAML quotes the text that would be read as something else, and escapes controls', async () => {
  const values = ['yes', '0644', '0o7', '1e3', '1_0', '', '~', '2001-12-14', '<<'];
  const data = values.map((value, index) => `  k${index}: "${value}"\n`).join('');
  const { stdout } = await kubeloom(['render', '-'], `${CONFIG}${data}  file: "a\\nb\\n"\n  bell: "\\a\\x9b"\n`);
  expect(stdout).toBe(`${CONFIG}${data}  file: |\n    a\n    b\n  bell: "\\a\\x9B"\n`);
  expect(stdout).not.toMatch(CONTROL);
});

test('with an error nothing is printed, so a pipe applies nothing', async () => {
  const result = await kubeloom(['render', '-'], documents(CONFIG, SERVICE.replace('8080', '70000')));
  expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining('port/invalid-number') });
});

test('a Secret is rendered whole, and that is said', async () => {
  expect(await kubeloom(['render', '-'], SECRET)).toEqual({
    status: 0,
    stdout: expect.stringContaining('password: aHVudGVyMg=='),
    stderr: expect.stringContaining('values of Secret/db'),
  });
});
