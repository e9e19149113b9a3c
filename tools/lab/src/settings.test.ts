import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serverBinary, toolBinary } from './binaries';
import { corpusFolder } from './corpus';

let folder: string;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'kubeloom-'))));
afterEach(() => {
  jest.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

const setEnv = (env: NodeJS.ProcessEnv) => jest.replaceProperty(process, 'env', env);

test('binaries come from KUBELOOM_LAB_BIN, and a missing one is named', async () => {
  setEnv({ KUBELOOM_LAB_BIN: folder });
  writeFileSync(join(folder, 'kube-apiserver'), '');

  expect(await serverBinary('kube-apiserver', '1.34.3')).toBe(join(folder, 'kube-apiserver'));
  await expect(serverBinary('kube-apiserver', '1.29.4')).rejects.toThrow(
    `${folder}/1.29.4/kube-apiserver does not exist`,
  );
});

test('with neither the setting nor micromamba, the lab says how to get the binaries', async () => {
  setEnv({ PATH: folder, XDG_CACHE_HOME: folder });

  await expect(toolBinary('etcd')).rejects.toThrow(/put micromamba on the PATH.*or set KUBELOOM_LAB_BIN/);
});

test('two callers who need one package at once install it once, from conda-forge alone', async () => {
  const bin = join(folder, 'bin');
  mkdirSync(bin);
  const script = `#!/bin/sh\necho "$@" >> "${folder}/calls"; sleep 0.3; mkdir -p "$5/bin"; echo whole > "$5/bin/etcd"\n`;
  writeFileSync(join(bin, 'micromamba'), script, { mode: 0o755 });
  setEnv({ PATH: `${bin}:${process.env.PATH}`, XDG_CACHE_HOME: folder });

  const paths = await Promise.all([toolBinary('etcd'), toolBinary('etcd')]);

  expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(['whole\n', 'whole\n']);
  expect(readFileSync(join(folder, 'calls'), 'utf8')).toMatch(/^create .* -c conda-forge --override-channels .*\n$/);
});

test('a corpus that is not set, or is empty, is an error', () => {
  setEnv({});
  expect(corpusFolder).toThrow('KUBELOOM_CORPUS is not set');

  setEnv({ KUBELOOM_CORPUS: folder });
  expect(corpusFolder).toThrow('holds no .yaml file');

  writeFileSync(join(folder, 'app.yaml'), '');
  expect(corpusFolder()).toBe(folder);
});
