import { bundle, compile, raw, type Diagnostic } from '@kubeloom/core';
import { startLab, waitFor, type Json, type Lab } from '@kubeloom/lab';
import { SEED, seeded } from '../testing/random';
import { settle } from './testing/outcomes';
import { randomPair, sharedObjects, type Pair } from './testing/pairs';
import { snapshotOf } from './testing/snapshot';

const PAIRS = Number(process.env.KUBELOOM_PAIRS ?? 40);
const PER_CLUSTER = 50;
const CLUSTERS_AT_ONCE = 3;
const CONTROLLERS = [
  'deployment',
  'replicaset',
  'statefulset',
  'daemonset',
  'job',
  'resourcequota',
  'persistentvolume-binder',
];

interface Verdict {
  readonly pair: string;
  readonly moment: 'apply' | 'roll' | 'scale';
  readonly isStuck: boolean;
  readonly said: string[];
}

const stopsNow = ({ severity, code }: Diagnostic) => severity === 'error' || code === 'cluster/unschedulable';

async function inTurn(objects: Json[], act: (object: Json) => Promise<unknown>): Promise<void> {
  for (const object of objects) await act(object);
}

async function prepare(lab: Lab, pairs: Pair[]): Promise<void> {
  const forEach = (act: (pair: Pair) => Promise<unknown>) => Promise.all(pairs.map(act));
  await forEach(async ({ name, ground }) => {
    for (const each of [name, `${name}-next-door`]) await lab.createNamespace(each, { pair: name });
    await inTurn(ground, lab.create);
  });
  const claim = { apiVersion: 'v1', kind: 'PersistentVolumeClaim' };
  await waitFor('the claims', async () =>
    (await lab.list(claim)).every(({ spec, status }) => !spec.volumeName || status.phase === 'Bound'),
  );
  await forEach(({ old }) => inTurn(old, lab.create));
  await settle(lab);
  await forEach(async ({ name, limits, cordoned, podSecurity }) => {
    await inTurn(limits, lab.create);
    const labels = { 'pod-security.kubernetes.io/enforce': podSecurity };
    await lab.patch({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } }, { metadata: { labels } });
    for (const node of cordoned)
      await lab.patch({ apiVersion: 'v1', kind: 'Node', metadata: { name: node } }, { spec: { unschedulable: true } });
  });
  const isCounted = ({ spec, status }: Json) => Object.keys(spec.hard).every((name) => status.used?.[name]);
  await waitFor('the quotas', async () =>
    (await lab.list({ apiVersion: 'v1', kind: 'ResourceQuota' })).every(isCounted),
  );
}

async function apply(lab: Lab, object: Json): Promise<void> {
  if (!(await lab.get(object))) return void (await lab.create(object));
  const replace = [{ op: 'replace', path: '/spec', value: object.spec }];
  expect(
    (await lab.request('PATCH', await lab.pathOf(object), replace, 'application/json-patch+json')).body.message,
  ).toBeUndefined();
}

async function judge(seed: string, count: number): Promise<Verdict[]> {
  const pairs = Array.from({ length: count }, (_, index) => randomPair(`p${index}`, seeded(`${seed}/${index}`)));
  const lab = await startLab({ scheduler: true, controllers: CONTROLLERS });
  try {
    await inTurn(sharedObjects(seeded(seed)), lab.create);
    await prepare(lab, pairs);
    const snapshot = await snapshotOf(lab);
    const found = new Map(
      pairs.map(({ name, next }) => [
        name,
        compile(
          bundle(
            name,
            { snapshot },
            next.map((each) => raw(each)),
          ),
        ).diagnostics,
      ]),
    );
    const saidOf = (name: string, test: (each: Diagnostic) => boolean) =>
      found
        .get(name)!
        .filter(test)
        .map(({ code, message }) => `${code}: ${message}`);
    const saidLater = ({ name, later }: Pair) => saidOf(name, ({ code }) => code === `cluster/no-room-to-${later}`);

    await Promise.all(pairs.map(({ next }) => inTurn(next, (object) => apply(lab, object))));
    const first = await settle(lab, (name) => saidOf(name, stopsNow).length === 0);
    const going = pairs.filter(({ name, next }) => !first.stuck.has(name) && next.every(({ kind }) => kind !== 'Job'));
    await Promise.all(
      going.map(({ next, later }) =>
        later === 'scale'
          ? lab.patch(next[0], { spec: { replicas: next[1].spec.maxReplicas } })
          : inTurn(next, (each) =>
              lab.patch(each, { spec: { template: { metadata: { annotations: { again: 'yes' } } } } }),
            ),
      ),
    );
    const second = await settle(lab, (name) =>
      going.some((pair) => pair.name === name && saidLater(pair).length === 0),
    );
    const title = (name: string) => `${seed}/${name.slice(1)}`;
    return [
      ...pairs.map(({ name }): Verdict => ({
        pair: title(name),
        moment: 'apply',
        isStuck: first.stuck.has(name),
        said: saidOf(name, stopsNow),
      })),
      ...going.map((pair): Verdict => ({
        pair: title(pair.name),
        moment: pair.later,
        isStuck: second.stuck.has(pair.name),
        said: saidLater(pair),
      })),
    ];
  } finally {
    await lab.stop();
  }
}

test(
  'we foresee the rollouts that get stuck, and no others',
  async () => {
    const verdicts: Verdict[] = [];
    const starts = Array.from({ length: Math.ceil(PAIRS / PER_CLUSTER) }, (_, index) => index * PER_CLUSTER).values();
    async function work() {
      for (const start of starts)
        verdicts.push(...(await judge(`${SEED}/${start}`, Math.min(PER_CLUSTER, PAIRS - start))));
    }
    await Promise.all(Array.from({ length: CLUSTERS_AT_ONCE }, work));
    const stuck = verdicts.filter(({ isStuck }) => isStuck);
    const missed = stuck.filter(({ said }) => said.length === 0);
    const falseAlarms = verdicts.filter(({ isStuck, said }) => !isStuck && said.length > 0);
    const misses = missed.map(({ pair, moment }) => `${pair} (${moment})`).join(', ');
    process.stdout.write(
      `${PAIRS} pairs, ${verdicts.length} rollouts, ${stuck.length} stuck, ${falseAlarms.length} false alarms, ${missed.length} missed: ${misses}\n`,
    );
    expect(falseAlarms).toEqual([]);
    expect(stuck.length).toBeGreaterThan(PAIRS / 5);
    expect(verdicts.length - stuck.length).toBeGreaterThan(PAIRS / 5);
    // Whether some get stuck is up to the scheduler's dice.
    expect(missed.length).toBeLessThanOrEqual(Math.max(2, stuck.length / 100));
  },
  600_000 + PAIRS * 3000,
);
