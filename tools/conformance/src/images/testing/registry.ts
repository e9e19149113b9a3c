// Debian's docker-registry on loopback, with images that we build and push ourselves.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { startDaemon, waitFor } from '@kubeloom/lab';

export interface Built {
  readonly os?: string;
  readonly architecture: string;
  readonly variant?: string;
  readonly user?: string;
}

export interface Registry {
  /** With its port. */
  readonly host: string;
  /** Gives the digest. A list makes an index. */
  push(repository: string, tag: string, image: Built | readonly Built[]): Promise<string>;
  stop(): Promise<void>;
}

const OCI = 'application/vnd.oci.image';
const digestOf = (body: Buffer): string => `sha256:${createHash('sha256').update(body).digest('hex')}`;

/** @param isLocked - Whether it asks for a password, which nobody has. */
export async function startRegistry(folder: string, isLocked = false): Promise<Registry> {
  const auth = isLocked ? { htpasswd: { realm: 'lab', path: join(folder, 'users') } } : undefined;
  writeFileSync(join(folder, 'users'), '');
  writeFileSync(
    join(folder, 'config.yml'),
    JSON.stringify({ version: '0.1', storage: { inmemory: {} }, http: { addr: '127.0.0.1:0' }, auth }),
  );
  const daemon = startDaemon('docker-registry', ['serve', 'config.yml'], folder);
  const host = await waitFor('the registry', () => {
    if (!daemon.running) throw new Error(`docker-registry, of Debian, did not start:\n${daemon.log()}`);
    return /listening on (127\.0\.0\.1:\d+)/.exec(daemon.log())?.[1];
  });

  async function send(method: string, url: string, body?: Buffer, type = 'application/octet-stream') {
    const response = await fetch(new URL(url, `http://${host}`), { method, body, headers: { 'content-type': type } });
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    return response;
  }

  async function blob(repository: string, mediaType: string, body: Buffer) {
    const { headers } = await send('POST', `/v2/${repository}/blobs/uploads/`);
    await send('PUT', `${headers.get('location')}&digest=${digestOf(body)}`, body);
    return { mediaType, digest: digestOf(body), size: body.length };
  }

  async function manifest(repository: string, tag: string | undefined, mediaType: string, fields: object) {
    const body = Buffer.from(JSON.stringify({ schemaVersion: 2, mediaType, ...fields }));
    await send('PUT', `/v2/${repository}/manifests/${tag ?? digestOf(body)}`, body, mediaType);
    return { mediaType, digest: digestOf(body), size: body.length };
  }

  async function single(repository: string, tag: string | undefined, { user, ...rest }: Built) {
    const [platform, files] = [{ os: 'linux', ...rest }, Buffer.alloc(1024)];
    const settings = { ...platform, config: { User: user }, rootfs: { type: 'layers', diff_ids: [digestOf(files)] } };
    const config = await blob(repository, `${OCI}.config.v1+json`, Buffer.from(JSON.stringify(settings)));
    const layers = [await blob(repository, `${OCI}.layer.v1.tar+gzip`, gzipSync(files))];
    return { ...(await manifest(repository, tag, `${OCI}.manifest.v1+json`, { config, layers })), platform };
  }

  return {
    host,
    async push(repository, tag, image) {
      if ('architecture' in image) return (await single(repository, tag, image)).digest;
      const manifests = [];
      for (const each of image) manifests.push(await single(repository, undefined, each));
      return (await manifest(repository, tag, `${OCI}.index.v1+json`, { manifests })).digest;
    },
    stop: () => daemon.stop(),
  };
}
