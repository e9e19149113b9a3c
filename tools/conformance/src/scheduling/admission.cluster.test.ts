import { bundle, compile, pod } from '@kubeloom/core';
import { startLab, type Lab } from '@kubeloom/lab';

let lab: Lab;
beforeAll(async () => {
  lab = await startLab();
  await lab.createNamespace('restricted', { 'pod-security.kubernetes.io/enforce': 'restricted' });
});
afterAll(() => lab?.stop());

async function statusIn(namespace, container, props = {}) {
  const { objects } = compile(
    bundle('b', { namespace }, [pod('p', { containers: { main: { image: 'app:1', ...container } }, ...props })]),
  );
  return (await lab.dryRun(objects[0]!)).status;
}

test('a container with only an image passes Pod Security "restricted", and without the profile it does not', async () => {
  expect([await statusIn('restricted', {}), await statusIn('restricted', {}, { profile: 'none' })]).toEqual([201, 403]);
});

test.each([
  { securityContext: { privileged: true } },
  { resources: { requests: { cpu: 0.25, 'ephemeral-storage': '400Mi' } } },
  { resources: { limits: { memory: '0.5Gi', 'nvidia.com/gpu': 1 } } },
])('the server accepts %j', async (container) => {
  expect(await statusIn('default', container)).toBe(201);
});
