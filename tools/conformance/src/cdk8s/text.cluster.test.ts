import { bundle, configMap } from '@kubeloom/core';
import { startLab, type Lab } from '@kubeloom/lab';
import fc from 'fast-check';
import { kubectlApply, synthYaml } from '../testing';
import { SEED, seeded } from '../testing/random';

let lab: Lab;
beforeAll(async () => {
  lab = await startLab();
});
afterAll(() => lab?.stop());

const joined = (pieces, maxLength) => fc.array(fc.constantFrom(...pieces), { maxLength }).map((each) => each.join(''));
const numberLike = joined([...'0017_.+-eExXoObBF:', '0x', '0o', '0b', '.inf', '.NaN'], 5);
const spaceLike = joined(
  [...' \n\n\t\r#:-|>"\'a\\%@&*!?,[{=~é😀\u00a0\u001b\0', '---', '...', '<<', 'y', 'null', 'a long run of words'],
  7,
);
const withData = (data) => bundle('text', { namespace: 'default' }, [configMap('text', { data })]);

async function storedThroughKubectl(data) {
  await kubectlApply(lab, withData(data), '--server-side');
  return (await lab.get({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'text', namespace: 'default' } }))
    .data;
}

test.each([
  ['numbers', numberLike],
  ['layout', spaceLike],
])('text that looks like YAML %s reaches the cluster unchanged', async (_, strings) => {
  const texts = fc.sample(strings, { seed: seeded(SEED).int(1, 2 ** 31), numRuns: 6000 });
  const data = Object.fromEntries(texts.map((text, index) => [`k${index}`, text]));
  const stored = await storedThroughKubectl(data);
  expect(
    Object.keys(data)
      .filter((key) => stored[key] !== data[key])
      .map((key) => [data[key], stored[key]]),
  ).toEqual([]);
});

test('a key that looks like a number reaches the cluster unchanged, or is refused', async () => {
  const keys = fc.sample(numberLike, { seed: 2, numRuns: 1500 }).filter((key) => /^[-\w][-.\w]*$/.test(key));
  const writable = [...new Set(keys)].filter((key) => {
    try {
      return synthYaml(withData({ [key]: '' }));
    } catch (error) {
      expect(String(error)).toContain('cdk8s/unwritable-text');
      return false;
    }
  });
  const data = Object.fromEntries(writable.map((key) => [key, key]));
  expect(writable.length).toBeGreaterThan(200);
  expect(await storedThroughKubectl(data)).toEqual(data);
});
