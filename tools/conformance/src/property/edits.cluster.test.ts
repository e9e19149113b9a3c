import { isDeepStrictEqual } from 'node:util';
import { compile, type Bundle, type KubernetesObject } from '@kubeloom/core';
import { startLab, type Json, type Lab } from '@kubeloom/lab';
import { kubectlApply, liveObjects, terraformProject } from '../testing';
import { KINDS } from './testing/models';
import { bundleOf, NAMESPACE, nextGeneration, population, type Member } from './testing/population';
import { SEED } from '../testing/random';

const MODELS = Number(process.env.KUBELOOM_MODELS ?? 6);
const ROUNDS = Number(process.env.KUBELOOM_ROUNDS ?? 2);
const HANG_GUARD_MS = 600_000 + MODELS * ROUNDS * 20_000;

let viaTerraform: Lab;
let viaKubectl: Lab;

beforeAll(async () => {
  // Deleting a Job needs the garbage collector, and the Deployment controller writes annotations beside ours.
  viaTerraform = await startLab({ controllers: ['garbagecollector', 'deployment'] });
  viaKubectl = await startLab();
  await Promise.all([viaTerraform, viaKubectl].map((lab) => lab.createNamespace(NAMESPACE)));
});
afterAll(() => Promise.all([viaTerraform?.stop(), viaKubectl?.stop()]));

/** Kubernetes lets next to nothing of a Job or Pod change, so users have them replaced. */
function replacements(members: readonly Member[]) {
  const replaced = members.filter(({ kind }) => kind === 'Job' || kind === 'Pod');
  return Object.fromEntries(replaced.map(({ kind, name }) => [`${kind}/${name}`, { replaceOnChange: true }]));
}

async function freshlyCreated(bundle: Bundle, objects: readonly KubernetesObject[]): Promise<Record<string, Json>> {
  await kubectlApply(viaKubectl, bundle);
  const live = await liveObjects(viaKubectl, objects);
  await Promise.all(objects.map((object) => viaKubectl.delete(object)));
  return live;
}

// Each means the same when it is empty as when it is absent. Server-side apply removes a struct whose last field goes.
const MEANINGLESS_WHEN_EMPTY = ['affinity', 'dnsConfig', 'securityContext', 'lifecycle'];

/** Leaves out those, and the count of replicas under an autoscaler, which is not the model's to set. */
function essentials(objects: Record<string, Json>): Record<string, Json> {
  const live: Record<string, Json> = JSON.parse(JSON.stringify(objects), (key, value) =>
    MEANINGLESS_WHEN_EMPTY.includes(key) && Object.keys(value).length === 0 ? undefined : value,
  );
  for (const { kind, spec } of Object.values(live)) {
    if (kind !== 'HorizontalPodAutoscaler') continue;
    delete live[`${spec.scaleTargetRef.kind}/${NAMESPACE}/${spec.scaleTargetRef.name}`].spec.replicas;
  }
  return live;
}

/** Each place where two objects differ, with both values. */
function differences(live: Json, fresh: Json, path: string): string[] {
  if (isDeepStrictEqual(live, fresh)) return [];
  const inside = [live, fresh].every((value) => typeof value === 'object' && value !== null)
    ? Object.keys({ ...live, ...fresh }).flatMap((key) => differences(live[key], fresh[key], `${path}.${key}`))
    : [];
  return inside.length > 0 ? inside : [`${path} is ${JSON.stringify(live)}, not ${JSON.stringify(fresh)}`];
}

test('server-side apply itself removes a struct that an edit has emptied, so no backend can keep it', async () => {
  const template = (dnsConfig: object) => ({
    apiVersion: 'v1',
    kind: 'PodTemplate',
    metadata: { name: 'emptied' },
    template: { spec: { containers: [{ name: 'main', image: 'nginx' }], dnsConfig } },
  });
  for (const dnsConfig of [{ searches: ['example'] }, {}]) {
    await viaKubectl.kubectl(['apply', '--server-side', '-f', '-'], JSON.stringify(template(dnsConfig)));
  }

  expect((await viaKubectl.get(template({}))).template.spec).not.toHaveProperty('dnsConfig');
});

test.each(['kubectl_manifest', 'kubernetes_manifest'] as const)(
  `through %s, after each of ${ROUNDS} rounds of edits to ${MODELS} random models (seed ${SEED}), the cluster equals a fresh creation and the plan is empty`,
  async (resourceType) => {
    const project = terraformProject(viaTerraform);
    const edits: Record<string, number> = {};
    const faults = new Map<string, number>();
    function note(fault: string, round: number): void {
      if (faults.has(fault)) return;
      faults.set(fault, round);
      // A long run may be stopped early.
      process.stdout.write(`Divergence in round ${round}: ${fault}\n`);
    }
    let members = population(SEED, MODELS);
    let before = new Map<string, KubernetesObject>();

    for (let round = 0; round <= ROUNDS; round++) {
      if (round > 0) members = nextGeneration(members, round);
      const bundle = bundleOf(members);
      const { objects } = compile(bundle);
      project.synthBundle(bundle, { resourceType, resources: replacements(members) });

      const fresh = essentials(await freshlyCreated(bundle, objects));
      const applied = await project.apply();
      const live = essentials(await liveObjects(viaTerraform, objects));
      const planned = await project.plan();
      for (const error of [...applied.errors, ...planned.errors]) note(error, round);
      for (const [address, action] of Object.entries(planned.changes)) note(`${address} plans to ${action}`, round);
      for (const key of Object.keys(fresh))
        for (const difference of differences(live[key], fresh[key], key).slice(0, 3)) note(difference, round);

      // A Job that reruns has a hash after the name of its model.
      const after = new Map(
        objects.map((each) => [`${each.kind}/${each.metadata.name.replace(/-[\da-f]{6,}$/, '')}`, each]),
      );
      for (const [key, object] of after) {
        if (before.has(key) && !isDeepStrictEqual(before.get(key), object))
          edits[object.kind] = (edits[object.kind] ?? 0) + 1;
      }
      before = after;
    }

    for (const object of before.values()) await viaTerraform.delete(object);

    const total = Object.values(edits).reduce((sum, count) => sum + count);
    process.stdout.write(`${resourceType}: ${total} edited objects, ${faults.size} faults: ${JSON.stringify(edits)}\n`);
    expect([...faults].map(([fault, round]) => `From round ${round}: ${fault}`)).toEqual([]);
    expect(Object.keys(edits)).toEqual(expect.arrayContaining([...KINDS]));
  },
  HANG_GUARD_MS,
);
