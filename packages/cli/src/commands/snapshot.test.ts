import { readFileSync } from 'node:fs';
import { printImages } from '@kubeloom/cluster/internal';
import { kubeloom } from '../captured';
import { fileOf } from '../testing/files';

// The snapshot and the images file lie side by side, and start alike.

jest.mock('../snapshot/kubectl', () => ({
  kubectlGet: () => async (path: string) => ({
    body: { '/version': { major: '1', minor: '34' }, '/apis': { groups: [] } }[path] ?? { resources: [], items: [] },
  }),
}));

test('snapshot -o replaces a snapshot, and the images file only with --force', async () => {
  const images = printImages(new Map());
  const file = fileOf(images, 'images.json');
  const snapshot = (...flags: string[]) => kubeloom(['snapshot', '-o', file, ...flags]);
  expect(await snapshot()).toMatchObject({ status: 2, stderr: expect.stringMatching(/already exists[^]*--force/) });
  expect(readFileSync(file, 'utf8')).toBe(images);
  expect((await snapshot('--force')).status).toBe(0);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ kind: 'Snapshot', kubernetes: '1.34' });
  expect((await snapshot()).status).toBe(0);
});

test('images -o leaves a snapshot alone', async () => {
  const { stdout } = await kubeloom(['snapshot']);
  const file = fileOf(stdout, 'cluster.json');
  const manifest = fileOf('{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"a"}}', 'a.json');
  const result = await kubeloom(['images', manifest, '-o', file]);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('already exists') });
  expect(readFileSync(file, 'utf8')).toBe(stdout);
});
