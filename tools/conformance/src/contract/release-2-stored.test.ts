import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { kubeloom } from '@kubeloom/cli';
import { bundle, configMap, existing } from '@kubeloom/core';
import { helmChart } from '@kubeloom/helm';
import { renderFolder } from '@kubeloom/manifests';
import { terraformModule } from '@kubeloom/terraform';
import { writeFiles } from '../helm/testing/files';
import whole, { ledger, parts } from './release-2-stored';
import { golden } from './testing/golden';

const stored = golden('release-2.stored', undefined);
const WRITERS = {
  folder: (app, previous) =>
    renderFolder(app, {
      previous,
      namespace: 'folder',
      secrets: 'include',
      inputs: app.name === 'ledger' ? { password: 'example' } : {},
    }),
  chart: (app, previous) => helmChart(app, { previous }),
  kubernetes_manifest: (app, previous) => terraformModule(app, { previous }),
  kubectl_manifest: (app, previous) => terraformModule(app, { previous, resourceType: 'kubectl_manifest' }),
};
const without = (name: string, ...more) =>
  ledger([...Object.entries(parts).flatMap(([key, part]) => (key === name ? [] : part)), ...more], {
    ignore: name === 'key' ? [{ code: 'input/unused', reason: 'Its Secret has gone.' }] : [],
  });

describe.each(Object.entries(WRITERS))("the second release's %s", (name, write) => {
  const { '.kubeloom-files': index, ...fromLibrary } = stored[name];

  describe.each([
    ['the command', stored[name]],
    ['the library', fromLibrary],
  ])('as %s wrote it', (_, previous) => {
    test('carries on as if it had had a record', () => {
      expect(write(whole, previous).files).toEqual(write(whole, undefined).files);
    });

    test('is protected from the first render on', () => {
      expect(() => write(without('data'), previous)).toThrow(/PersistentVolumeClaim\/data.*\n.*the data on its volume/);
      expect(() => write(without('key', existing.secret('key')), previous)).toThrow(/Secret\/key.*\n.*It is protected/);
      expect(() => write(without('settings', existing.configMap('settings')), previous)).toThrow(
        /still used by Deployment\/web/,
      );
      expect(() => write(without('data', parts.data.with({ accessModes: ['ReadWriteMany'] })), previous)).toThrow(
        /needs a new object/,
      );
      expect(() => write(bundle('other', {}, [configMap('a')]), previous)).toThrow(
        /every object that the folder holds/,
      );
      expect(write(without('widget'), previous).files).toEqual(write(without('widget'), undefined).files);
    });
  });
});

describe("a line that a merge has changed in the second release's list of files", () => {
  const scratch = mkdtempSync(join(tmpdir(), 'kubeloom-stored-'));
  afterAll(() => rmSync(scratch, { recursive: true }));
  const index: string = stored.folder['.kubeloom-files'];
  const manifests = (omitted = '') =>
    Object.entries<string>(stored.folder)
      .flatMap(([path, text]) => (path.includes('_') && path !== omitted ? text : []))
      .join('---\n');
  const folderWith = (text: string) =>
    writeFiles(mkdtempSync(join(scratch, 'out-')), { ...stored.folder, '.kubeloom-files': text });
  const render = (out: string, text: string) => kubeloom(['render', '-', '--out', out, '--secrets', 'include'], text);

  test("does not cost a user's file", async () => {
    const out = folderWith(`${index}configmap_mine.yaml\n`);
    writeFileSync(join(out, 'configmap_mine.yaml'), 'mine');
    expect((await render(out, manifests())).status).toBe(0);
    expect(readFileSync(join(out, 'configmap_mine.yaml'), 'utf8')).toBe('mine');
  });

  test('does not hide an orphan', async () => {
    const orphan = 'widget.example.com_folder_a.yaml';
    const out = folderWith(index.replace(`${orphan}\n`, ''));
    expect(await render(out, manifests(orphan))).toMatchObject({ status: 2, stderr: expect.stringContaining(orphan) });
  });
});
