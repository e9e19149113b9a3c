// tsx tools/conformance/src/checks/testing/measure.ts SEED REFUSED [others|slips]
// Compares the checks with a real server, and lists each disagreement.
import { startLab } from '@kubeloom/lab';
import { describeTrial, runCampaign, type Trial } from './campaign';

import { originals } from './originals';
import { otherKinds } from './other-kinds';
import { realObjects, slipsAmong } from './slips';

function share(trials: readonly Trial[]): string {
  const caught = trials.filter(({ errors }) => errors.length).length;
  return `${caught} of ${trials.length} (${((100 * caught) / trials.length).toFixed(2)}%)`;
}

async function main(seed: string, wanted: number, mode: string | undefined): Promise<void> {
  const lab = await startLab();
  try {
    const objects = mode === 'slips' ? await realObjects(lab) : mode === 'others' ? otherKinds : originals;
    const change = mode === 'slips' ? slipsAmong([...objects, ...originals]) : undefined;
    const { accepted, refused, missed, falseAlarms } = await runCampaign(lab, objects, seed, wanted, change);
    for (const trial of missed) console.log(`MISSED ${describeTrial(trial)}`);
    for (const trial of falseAlarms) console.log(`FALSE ALARM ${describeTrial(trial)}`);
    console.log(`Refused by the server, and by us: ${share(refused)}`);
    console.log(
      `  of those that the server could decode: ${share(refused.filter(({ server }) => server?.status !== 400))}`,
    );
    console.log(`Accepted by the server, with an error from us: ${share(accepted)}`);
    console.log(`  with an error that claims that the server refuses: ${falseAlarms.length}`);
  } finally {
    await lab.stop();
  }
}

void main(process.argv[2] ?? 'kubeloom', Number(process.argv[3] ?? 5000), process.argv[4]);
