import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { kubeloom } from '../captured';
import { folderOf } from '../testing/files';
import { CONFIG, documents } from '../testing/manifests';

const crd = (kind: string, group = 'example.com') => ({
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: `${kind.toLowerCase()}s.${group}` },
  spec: {
    group,
    names: { kind, plural: `${kind.toLowerCase()}s` },
    scope: 'Namespaced',
    versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object' } } }],
  },
});
const [queue, topic] = [crd('Queue'), crd('Topic')];
const json = (value: unknown) => `${JSON.stringify(value)}\n`;

test('a folder, the output of a chart and a dump give the same module', async () => {
  const folder = folderOf({ 'a/topic.json': json(topic), 'queue.yaml': json(queue) });
  const live = (object: any) => ({
    ...object,
    metadata: { ...object.metadata, uid: object.metadata.name },
    status: {},
  });
  const { status, stdout } = await kubeloom(['types', folder]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/export const queue = [^]*export const topic = /)]);
  expect((await kubeloom(['types', '-'], documents(json(topic), CONFIG, json(queue)))).stdout).toBe(stdout);
  const dump = json({ apiVersion: 'v1', kind: 'List', items: [queue, topic].map(live) });
  expect((await kubeloom(['types', '-'], dump)).stdout).toBe(stdout);
});

test('it overwrites its own module, and any other file only with --force', async () => {
  const output = join(folderOf({ 'kinds.ts': 'mine' }), 'kinds.ts');
  const run = (object: unknown, ...more: string[]) => kubeloom(['types', '-', '-o', output, ...more], json(object));
  expect(await run(queue)).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
  expect(await run(queue, '--force')).toMatchObject({ status: 0, stderr: expect.stringContaining('Wrote 1 kind') });
  expect((await run(topic)).status).toBe(0);
  expect(await run({ ...topic, spec: {} })).toMatchObject({ status: 2, stderr: expect.stringContaining('spec.group') });
  expect(readFileSync(output, 'utf8')).toContain('export const topic');
});

test('it says which function has another name than its kind, and when there is no definition', async () => {
  const { stderr } = await kubeloom(['types', '-'], documents(json(queue), json(crd('Queue', 'other.io'))));
  expect(stderr).toContain('Queue.other.io is otherQueue');
  expect(await kubeloom(['types', '-'], CONFIG)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--include-crds'),
  });
});
