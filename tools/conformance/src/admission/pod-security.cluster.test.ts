import { readSnapshot } from '@kubeloom/cluster';
import { bundle, compile, raw } from '@kubeloom/core';
import { podTemplateOf } from '@kubeloom/core/internal';
import { startLab, type Json, type Lab } from '@kubeloom/lab';
import { inBatches } from '../checks/testing/verdict';
import { generatedPods } from '../policy/testing/pods';
import { SEED } from '../testing/random';

const LABEL = 'pod-security.kubernetes.io/enforce';
const VERSIONS = ['v1.7', 'v1.18', 'v1.21', 'v1.22', 'v1.24', 'v1.28', 'v1.33', 'v1.99', 'latest'];

let lab: Lab;
beforeAll(async () => {
  lab = await startLab({ serverFlags: ['--feature-gates=ImageVolume=true'] });
});
afterAll(() => lab?.stop());

test('at each level and version, we refuse the pods that the server refuses', async () => {
  const homes = ['baseline', 'restricted'].flatMap((level) =>
    VERSIONS.map((version) => ({ [LABEL]: level, [`${LABEL}-version`]: version })),
  );
  for (const [index, labels] of homes.entries()) await lab.createNamespace(`n${index}`, labels);
  const snapshot = readSnapshot(await lab.list({ apiVersion: 'v1', kind: 'Namespace' }));
  const pods = generatedPods(SEED, 40 * homes.length).map((workload, index) => {
    const { metadata, spec }: Json = podTemplateOf(workload);
    return {
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { name: `p${index}`, namespace: `n${index % homes.length}`, annotations: metadata?.annotations },
      spec,
    };
  });
  const { diagnostics } = compile(
    bundle(
      'pods',
      {},
      pods.map((pod) => raw(pod)),
    ),
    { snapshot },
  );
  const all = await inBatches(pods, async (pod) => {
    const { ok, body } = await lab.dryRun(pod);
    const ours = diagnostics.filter(
      ({ object, severity }) => object === `Pod/${pod.metadata.name}` && severity === 'error',
    );
    const isJudged =
      (ok || /violates PodSecurity/.test(body.message)) && ours.every(({ code }) => code === 'cluster/pod-security');
    return isJudged ? [{ server: ok ? undefined : body.message, ours: ours[0]?.message }] : [];
  });
  const verdicts = all.flat();
  expect(verdicts.filter(({ server, ours }) => ours && !server)).toEqual([]);
  // The rules allow this SELinux type at every version, and the standard only from 1.31 on.
  expect(verdicts.filter(({ server, ours }) => server && !ours && !server.includes('container_engine_t'))).toEqual([]);
  for (const refused of [true, false])
    expect(verdicts.filter(({ server }) => !!server === refused).length).toBeGreaterThan(100);
});
