import { join } from 'node:path';
import {
  KUBERNETES_VERSION,
  KUBERNETES_VERSIONS,
  startLab,
  startMirror,
  type Lab,
  type LabOptions,
} from '@kubeloom/lab';
import { arrivals, type Release } from './history';
import { readApi } from './openapi';
import { render } from './render';
import { droppedZeros } from './zero-values';

export const OUTPUT_FOLDER = join(__dirname, '../../../packages/core/src');

/** Asks each server in turn, and returns the text of each generated file by its path. */
export async function generate(): Promise<Record<string, string>> {
  const older: Release[] = [];
  for (const version of KUBERNETES_VERSIONS.filter((each) => each !== KUBERNETES_VERSION)) {
    older.push({ version, api: await withLab({ kubernetes: version }, readApi) });
  }
  return withLab({ webhooks: true }, async (lab) => {
    const api = await readApi(lab);
    const mirror = await startMirror(lab);
    const dropsZero = await droppedZeros(api, mirror).finally(mirror.close);
    const since = arrivals([...older, { version: KUBERNETES_VERSION, api }]);
    return render({ api, versions: KUBERNETES_VERSIONS, since, dropsZero });
  });
}

async function withLab<T>(options: LabOptions, use: (lab: Lab) => Promise<T>): Promise<T> {
  const lab = await startLab(options);
  return use(lab).finally(lab.stop);
}
