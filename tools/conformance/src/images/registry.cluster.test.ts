import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { kubeloom } from '@kubeloom/cli';
import { toolBinary } from '@kubeloom/lab';
import { startRegistry, type Registry } from './testing/registry';

const folder = mkdtempSync(join(tmpdir(), 'kubeloom-images-'));
function folderNamed(name: string): string {
  mkdirSync(join(folder, name), { recursive: true });
  return join(folder, name);
}

let [open, locked]: Registry[] = [];
const deaf = createServer((socket) => socket.destroy());
let deafHost: string;
let digest: string;
beforeAll(async () => {
  [open, locked] = await Promise.all(
    ['open', 'locked'].map((name) => startRegistry(folderNamed(name), name === 'locked')),
  );
  await once(deaf.listen(0, '127.0.0.1'), 'listening');
  deafHost = `127.0.0.1:${(deaf.address() as AddressInfo).port}`;
  await open!.push('root', '1', { architecture: 'amd64' });
  await open!.push('named', '1', { architecture: 'amd64', user: 'nginx' });
  digest = await open!.push('team/both', '1', [
    { architecture: 'amd64', user: '1000:1000' },
    { architecture: 'arm64', variant: 'v8', user: '65532' },
    { os: 'unknown', architecture: 'unknown' },
  ]);
  writeFileSync(
    join(folderNamed('.config/containers'), 'registries.conf'),
    [open!.host, locked!.host, deafHost]
      .map((host) => `[[registry]]\nlocation = "${host}"\ninsecure = true\n`)
      .join(''),
  );
  symlinkSync(
    execFileSync('/bin/sh', ['-c', 'command -v skopeo'], { encoding: 'utf8' }).trim(),
    join(folderNamed('skopeo'), 'skopeo'),
  );
  symlinkSync(await toolBinary('crane'), join(folderNamed('crane'), 'crane'));
});
afterAll(async () => {
  await Promise.all([open?.stop(), locked?.stop()]);
  deaf.close();
  rmSync(folder, { recursive: true });
});

const envOf = (tool: string) => ({ PATH: folderNamed(tool), HOME: folder, XDG_RUNTIME_DIR: folder });

function podsOf(images: readonly string[]): string {
  const pods = images.map((image, index) => {
    const spec = { securityContext: { runAsNonRoot: true }, containers: [{ name: 'main', image }] };
    return JSON.stringify({ apiVersion: 'v1', kind: 'Pod', metadata: { name: `p${index}`, namespace: 'shop' }, spec });
  });
  return pods.join('\n---\n');
}

describe.each(['skopeo', 'crane'])('with %s', (tool) => {
  test('each image gets what its registry says, and a registry that says nothing proves nothing', async () => {
    const { host } = open!;
    const both = [
      { os: 'linux', architecture: 'amd64', user: '1000:1000' },
      { os: 'linux', architecture: 'arm64', variant: 'v8', user: '65532' },
    ];
    const expected = {
      [`${host}/root:1`]: { exists: true, platforms: [{ os: 'linux', architecture: 'amd64', user: '' }] },
      [`${host}/named:1`]: { exists: true, platforms: [{ os: 'linux', architecture: 'amd64', user: 'nginx' }] },
      [`${host}/team/both:1`]: { exists: true, platforms: both },
      [`${host}/team/both:moved@${digest}`]: { exists: true, platforms: both },
      [`${host}/root:2`]: { exists: false },
      [`${host}/absent:1`]: { exists: false },
      [`${host}/root@sha256:${'0'.repeat(64)}`]: { exists: false },
      [`${locked!.host}/root:MANIFEST_UNKNOWN`]: { exists: null },
      [`${deafHost}/root:1`]: { exists: null },
    };
    const [input, file] = [podsOf(Object.keys(expected)), join(folder, `${tool}.json`)];
    const { status, stderr } = await kubeloom(['images', '-', '-o', file], input, envOf(tool));
    expect(JSON.parse(readFileSync(file, 'utf8')).images).toEqual(expected);
    expect(status).toBe(0);
    expect(stderr).toMatch(new RegExp(`${locked!.host}/root:\\w+ is not known: .*(unauthorized|authentication)`, 'i'));
    expect(stderr).toMatch(new RegExp(`${deafHost}/root:1 is not known: \\S`));

    const checked = await kubeloom(['check', '-', '--images', file, '--format', 'json'], input);
    const found = JSON.parse(checked.stdout).diagnostics.map(({ code, object }: any) => `${object} ${code}`);
    expect(found.filter((each: string) => each.includes('cluster/')).sort()).toEqual([
      'Pod/p0 cluster/image-user',
      'Pod/p1 cluster/image-user',
      'Pod/p4 cluster/missing-image',
      'Pod/p5 cluster/missing-image',
      'Pod/p6 cluster/missing-image',
    ]);
    expect(checked.stdout + checked.stderr).toContain('their registries did not tell');
    expect(checked.stdout + checked.stderr).not.toContain('snapshot does not show');
  });

  test('a name is never an option', async () => {
    // It is no valid name either, so no registry is asked.
    const { stdout, stderr } = await kubeloom(['images', '-'], podsOf(['--help=TRUE']), envOf(tool));
    expect(JSON.parse(stdout).images).toEqual({ '--help=TRUE': { exists: null } });
    expect(stderr).toMatch(/--help=TRUE is not known: .*reference/);
  });
});

test('with neither program, the command says what to install', async () => {
  const { status, stderr } = await kubeloom(['images', '-'], podsOf([`${open!.host}/root:1`]), envOf('none'));
  expect([status, stderr]).toEqual([2, expect.stringContaining('Neither skopeo nor crane is on the PATH.')]);
});
