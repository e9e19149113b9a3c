import { compile, type Bundle } from '@kubeloom/core';
import { startLab, waitFor, type Json, type Lab } from '@kubeloom/lab';
import { definePlatform } from '@kubeloom/platform';
import { expectApply, expectEmptyPlan, kubectlApply, terraformProject, type Project } from '../testing';

const image = 'ghcr.io/acme/app:1';
const acme = definePlatform({ name: 'acme', registries: ['ghcr.io/acme'], quota: { 'requests.cpu': 10, pods: 20 } });

/** Each workload is named after the pool that it asks for, as each node is. */
const teamOf = (name: string): Bundle =>
  acme.team(name, {}, [
    acme.webService('on-demand', { image, tier: 'critical' }),
    acme.worker('spot', { image, pool: 'spot', tier: 'batch' }),
    acme.task('gpu', { image, pool: 'gpu' }),
    acme.worker('arm64', { image, pool: 'arm64' }),
  ]);
const owners = { platform: acme.cluster, red: teamOf('red'), blue: teamOf('blue') };

const NODES: Record<string, Json> = {
  'on-demand': {},
  spot: {
    labels: { 'karpenter.sh/capacity-type': 'spot' },
    taint: { key: 'karpenter.sh/capacity-type', value: 'spot' },
  },
  // The emptiest node, which the scheduler would choose for anything that did not keep away from it.
  'spot-untainted': { labels: { 'karpenter.sh/capacity-type': 'spot' }, more: { cpu: '64' } },
  gpu: { taint: { key: 'nvidia.com/gpu', value: 'present' }, more: { 'nvidia.com/gpu': '4' } },
  arm64: { labels: { 'kubernetes.io/arch': 'arm64' }, taint: { key: 'kubernetes.io/arch', value: 'arm64' } },
};

let lab: Lab;
let stacks: Project[];

beforeAll(async () => {
  lab = await startLab({
    scheduler: true,
    controllers: ['deployment', 'replicaset', 'job', 'serviceaccount', 'resourcequota'],
  });
  for (const [name, { labels, taint, more }] of Object.entries(NODES)) {
    await lab.create({
      apiVersion: 'v1',
      kind: 'Node',
      metadata: {
        name,
        labels: {
          'kubernetes.io/hostname': name,
          'kubernetes.io/arch': 'amd64',
          'topology.kubernetes.io/zone': 'a',
          ...labels,
        },
      },
      spec: { taints: taint && [{ ...taint, effect: 'NoSchedule' }] },
      status: { allocatable: { cpu: '4', memory: '16Gi', pods: '50', ...more } },
    });
  }
  stacks = [];
  for (const bundle of [owners.platform, owners.red]) {
    const project = terraformProject(lab);
    project.synthBundle(bundle);
    await expectApply(project);
    stacks.push(project);
  }
  await kubectlApply(lab, owners.blue);
});
afterAll(() => lab?.stop());

test.each(['red', 'blue'])(
  "the scheduler puts the %s team's pods on the pools that they ask for, at their tier",
  async (team) => {
    const pods = await waitFor('seven scheduled pods', async () => {
      const all = await lab.list({ apiVersion: 'v1', kind: 'Pod' }, team);
      return all.length === 7 && all.every(({ spec }) => spec.nodeName) && all;
    });
    const placed = pods.map(
      ({ metadata, spec }) =>
        `${metadata.labels['app.kubernetes.io/name']} on ${spec.nodeName.replace('-untainted', '')} at ${spec.priority}`,
    );
    expect(new Set(placed)).toEqual(
      new Set([
        'on-demand on on-demand at 100000',
        'spot on spot at 1000',
        'gpu on gpu at 10000',
        'arm64 on arm64 at 10000',
      ]),
    );
  },
);

test('no object has two owners', async () => {
  const objects = Object.values(owners).flatMap((bundle) => compile(bundle).objects);
  const live = await Promise.all(objects.map((object) => lab.get(object)));
  expect(new Set(live.map(({ metadata }) => metadata.uid)).size).toBe(objects.length);
  for (const { metadata } of live) {
    const writers = metadata.managedFields.filter(
      ({ manager, subresource }: Json) => !subresource && manager !== 'kube-controller-manager',
    );
    const expected = (metadata.namespace ?? metadata.name) === 'blue' ? /^kubectl/ : /^Terraform$|^HashiCorp$/;
    expect(writers.map(({ manager }: Json) => manager)).toEqual([expect.stringMatching(expected)]);
  }
  for (const stack of stacks) await expectEmptyPlan(stack);
});

test("the cluster holds a team's namespace to its quota and to Pod Security", async () => {
  await waitFor(
    'the quota',
    async () =>
      (await lab.get({ apiVersion: 'v1', kind: 'ResourceQuota', metadata: { name: 'team', namespace: 'blue' } })).status
        .used?.pods,
  );
  const { spec }: Json = compile(owners.blue).get('Deployment', 'on-demand').spec!.template;
  const refusal = async (more: object) =>
    (
      await lab.dryRun({
        apiVersion: 'v1',
        kind: 'Pod',
        metadata: { name: 'p', namespace: 'blue' },
        spec: { ...spec, ...more },
      })
    ).body.message;
  expect(await refusal({})).toBeUndefined();
  expect(await refusal({ hostPID: true })).toContain('violates PodSecurity "restricted');
  expect(await refusal({ containers: [{ ...spec.containers[0], resources: { requests: { cpu: '11' } } }] })).toContain(
    'exceeded quota',
  );
});
