import { readSnapshot } from '@kubeloom/cluster';
import { printSnapshot, takeSnapshot } from '@kubeloom/cluster/internal';
import type { Snapshot } from '@kubeloom/core';
import type { Lab } from '@kubeloom/lab';

/** What `kubeloom snapshot` would write, without a kubectl for each request. */
export async function snapshotOf(lab: Lab): Promise<Snapshot> {
  const { file } = await takeSnapshot(async (path) => {
    const { ok, body } = await lab.request('GET', path);
    return ok ? { body } : { refusal: body.reason };
  });
  return readSnapshot(JSON.parse(printSnapshot(file)));
}
