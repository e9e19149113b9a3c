import { canonicalQuantity } from '@kubeloom/core/internal';
import { startLab, type Lab } from '@kubeloom/lab';
import { seeded } from '../testing/random';
import { randomQuantity } from './testing/quantities';

const COUNT = Number(process.env.KUBELOOM_QUANTITIES ?? 3000);

let lab: Lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab?.stop());

/** What the server stores outside a resource list and inside one, in two places that take negative amounts too. */
async function stored(value: unknown): Promise<unknown[] | undefined> {
  const metadata = { name: 'a' };
  const [plain, listed] = await Promise.all([
    lab.dryRun({
      apiVersion: 'storage.k8s.io/v1',
      kind: 'CSIStorageCapacity',
      metadata,
      storageClassName: 'a',
      maximumVolumeSize: value,
    }),
    lab.dryRun({
      apiVersion: 'v1',
      kind: 'LimitRange',
      metadata,
      spec: { limits: [{ type: 'Pod', max: { cpu: value } }] },
    }),
  ]);
  if (plain.status === 400 && listed.status === 400) return undefined;
  return [
    plain.body.maximumVolumeSize ?? plain.body.message,
    listed.body.spec?.limits[0].max.cpu ?? listed.body.message,
  ];
}

test(`we refuse, round and respell ${COUNT} generated quantities as the server does`, async () => {
  const random = seeded('quantities');
  const inputs = new Set<string | number>();
  while (inputs.size < COUNT) inputs.add(randomQuantity(random));

  const results = await Promise.all(
    [...inputs].map(async (input) => {
      const plain = canonicalQuantity(input);
      return { input, ours: plain && [plain, canonicalQuantity(input, 'milli')], theirs: await stored(input) };
    }),
  );

  expect(results.filter(({ ours, theirs }) => String(ours) !== String(theirs))).toEqual([]);
  const refused = results.filter(({ theirs }) => !theirs).length;
  expect(refused).toBeGreaterThan(COUNT / 50);
  expect(refused).toBeLessThan(COUNT / 4);
});
