import { bundle, compile, raw } from '@kubeloom/core';
import { startLab, type Lab } from '@kubeloom/lab';
import { seeded } from '../testing/random';
import { describeTrial, runCampaign, type Campaign } from './testing/campaign';
import { edges } from './testing/edges';
import { originals } from './testing/originals';
import { otherKinds } from './testing/other-kinds';
import { schedule } from './testing/schedules';
import { realObjects, slipsAmong } from './testing/slips';
import { inBatches, verdictsOn } from './testing/verdict';

let lab: Lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab?.stop());

const original = (kind: string) => JSON.parse(JSON.stringify(originals.find((object) => object.kind === kind)));

/** Each of `values` on which we and the server disagree, and how many the server refused. */
async function compare<T>(values: readonly T[], objectWith: (value: T) => object) {
  const verdicts = await inBatches(values, (value) => verdictsOn(objectWith(value), lab));
  return {
    disputed: values.filter((_, index) => !verdicts[index]!.server !== !verdicts[index]!.errors.length),
    refused: verdicts.filter(({ server }) => server).length,
  };
}

test('the objects that we mutate are valid, for us and for the server', async () => {
  expect(await compare([...originals, ...otherKinds], (object) => object)).toEqual({ disputed: [], refused: 0 });
});

describe('mutants of pods and of the kinds that we model', () => {
  let campaign: Campaign;
  beforeAll(async () => (campaign = await runCampaign(lab, originals, 'ci', 3000)));

  test('we refuse at least 99% of those that the server refuses', () => {
    const allowed = Math.floor(campaign.refused.length / 100);
    expect(campaign.missed.slice(allowed).map(describeTrial)).toEqual([]);
  });

  test('of those that it accepts, we refuse only those whose pods cannot start', () => {
    expect(campaign.accepted.length).toBeGreaterThan(1000);
    expect(campaign.falseAlarms.map(describeTrial)).toEqual([]);
  });

  test('where we say that the pods of a Deployment cannot be created, the server refuses them', async () => {
    const doomed = campaign.accepted.filter(
      ({ object, errors }) =>
        object.kind === 'Deployment' && errors.some(({ code }) => code === 'pod/cannot-be-created'),
    );
    expect(doomed.length).toBeGreaterThan(0);
    for (const { object, changes } of doomed) {
      const { metadata, spec } = object.spec.template;
      const { ok } = await lab.dryRun({
        apiVersion: 'v1',
        kind: 'Pod',
        metadata: { name: 'web', labels: metadata.labels },
        spec,
      });
      expect({ changes, ok }).toEqual({ changes, ok: false });
    }
  });
});

test('we invent no rule for the kinds that only raw can make', async () => {
  const { falseAlarms } = await runCampaign(lab, otherKinds, 'ci', 800);
  expect(falseAlarms.map(describeTrial)).toEqual([]);
});

test('slips in real manifests raise no false alarm, and we catch those that do not depend on the cluster', async () => {
  const objects = await realObjects(lab);
  const { missed, falseAlarms } = await runCampaign(lab, objects, 'ci', 600, slipsAmong([...objects, ...originals]));
  expect(falseAlarms.map(describeTrial)).toEqual([]);
  // Admission, which reads the cluster, answers 403.
  expect(
    missed
      .filter(({ server }) => server?.status !== 403)
      .slice(6)
      .map(describeTrial),
  ).toEqual([]);
});

test('we agree with the server on the edges of rules that mutants seldom reach', async () => {
  const { disputed, refused } = await compare(edges, (object) => object);
  expect(disputed).toEqual([]);
  expect(refused).toBeGreaterThan(edges.length / 4);
  expect(refused).toBeLessThan((edges.length * 3) / 4);
});

describe('CronJobs', () => {
  const cronJob = original('CronJob');
  const withSpec = (spec: object) => ({ ...cronJob, spec: { ...cronJob.spec, ...spec } });

  test('we agree with the server on 3,000 schedules', async () => {
    const random = seeded('cron');
    const schedules = new Set<string>();
    while (schedules.size < 3000) schedules.add(schedule(random));
    const { disputed, refused } = await compare([...schedules], (text) => withSpec({ schedule: text }));
    expect(disputed).toEqual([]);
    expect(refused).toBeGreaterThan(1000);
    expect(refused).toBeLessThan(2000);
  });

  test('we agree with the server on time zones', async () => {
    const known = Intl.supportedValuesOf('timeZone').filter((_, index) => index % 10 === 0);
    const others =
      'UTC GMT EST PST IST CET Etc/UTC Etc/GMT+5 US/Pacific Asia/Kolkata Europe/Kyiv EST5EDT Local Z +01:00 UTC+1 Paris Europe/ ../UTC Etc/Utc Asia/KOLKATA Australia/NSW Factory';
    const zones = [
      ...known,
      ...known.map((zone) => zone.toLowerCase()),
      ...known.map((zone) => zone.toUpperCase()),
      ...others.split(' '),
      '',
    ];
    expect((await compare(zones, (timeZone) => withSpec({ timeZone }))).disputed).toEqual([]);
  });
});

test('we draw the size limits where the server does', async () => {
  const [configMap, secret] = [original('ConfigMap'), original('Secret')];
  const objects = [0, 1].flatMap((over) => [
    {
      ...configMap,
      data: { a: 'é'.repeat(2 ** 18) },
      binaryData: { b: Buffer.alloc(2 ** 19 + over).toString('base64') },
    },
    { ...secret, data: undefined, stringData: { a: 'x'.repeat(2 ** 20 + over) } },
    { ...configMap, metadata: { name: 'web', annotations: { abcd: 'x'.repeat(2 ** 18 - 4 + over) } } },
  ]);
  const { disputed, refused } = await compare([...objects.keys()], (index) => objects[index]);
  expect({ disputed, refused }).toEqual({ disputed: [], refused: 3 });
});

test.each([{ env: [{ name: 'A' }, { name: 'A' }] }, { ports: [{ containerPort: 80 }, { containerPort: 80 }] }])(
  '%j passes a create and fails a server-side apply, as our warning says',
  async (fields) => {
    const pod = original('Pod');
    Object.assign(pod.spec.containers[0], fields);
    expect(compile(bundle('check', {}, [raw(pod)])).diagnostics.map(({ code }) => code)).toEqual([
      'apply/duplicate-key',
    ]);
    expect((await lab.dryRun(pod)).ok).toBe(true);
    const applied = await lab.request(
      'PATCH',
      `${await lab.pathOf(pod)}?fieldManager=lab&dryRun=All`,
      pod,
      'application/apply-patch+yaml',
    );
    expect(applied.body.message).toContain('duplicate entries');
  },
);
