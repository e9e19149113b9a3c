import { readSnapshot } from '@kubeloom/cluster';
import { printSnapshot, takeSnapshot } from '@kubeloom/cluster/internal';
import type { Snapshot } from '@kubeloom/core';
import type { Lab } from '@kubeloom/lab';

/** As `kubeloom snapshot` takes it, without a kubectl for each request. */
export async function snapshotFileOf(lab: Lab) {
  const { file } = await takeSnapshot(async (path) => {
    const { ok, body } = await lab.request('GET', path);
    return ok ? { body } : { refusal: body.reason };
  });
  return file;
}

export async function snapshotOf(lab: Lab): Promise<Snapshot> {
  return readSnapshot(JSON.parse(printSnapshot(await snapshotFileOf(lab))));
}
