import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { waitFor } from '@kubeloom/lab';
import { terraformModule } from '@kubeloom/terraform';
import { clusterNames, cutOffDuring, hasAccess } from '../helm/testing/access';
import { operator } from '../helm/testing/stored';
import { useLab } from '../terraform/testing/objects';
import { expectApply, expectEmptyPlan, terraformProject } from '../testing';
import { callModule, expectFormatted, type Files } from './testing/project';

const lab = useLab({});
const released = JSON.parse(readFileSync(join(__dirname, '../helm/fixtures/release-2.json'), 'utf8'));

afterEach(async () => {
  const names = [...new Set(await clusterNames(lab()))];
  await lab().kubectl(['delete', 'clusterrole,clusterrolebinding', ...names]);
});

/** A call of the module, with a state of its own. */
async function callIn(namespace: string) {
  await lab().createNamespace(namespace);
  const project = terraformProject(lab());
  async function apply(files: Files, sample?: string) {
    await callModule(lab(), project, files, { operator: `namespace = "${namespace}"` }, sample && files[sample]);
    const outcome = await expectApply(project);
    await waitFor('access', () => hasAccess(lab(), namespace));
    return outcome;
  }
  return { project, apply };
}

test('kubernetes_manifest: the bare names are replaced with no gap in access, and a second call works', async () => {
  const { files } = terraformModule(operator);
  const [east, west] = [await callIn('east'), await callIn('west')];
  await east.apply(released.kubernetes_manifest);
  await west.apply(files);
  expect(await cutOffDuring(lab(), ['east', 'west'], () => east.apply(files))).toEqual([]);
  expect(await clusterNames(lab())).toEqual(['east:op', 'east:op', 'west:op', 'west:op']);
  await expectEmptyPlan(east.project);
});

test('kubectl_manifest: of two calls that shared the bare names, neither cuts off the other as it upgrades', async () => {
  const { files } = terraformModule(operator, { resourceType: 'kubectl_manifest' });
  const [north, south] = [await callIn('north'), await callIn('south')];
  await north.apply(released.kubectl_manifest);
  await south.apply(released.kubectl_manifest);
  expect(await hasAccess(lab(), 'north')).toBe(false);

  expect(await cutOffDuring(lab(), ['south'], () => north.apply(files))).toEqual([]);
  expect(await cutOffDuring(lab(), ['north', 'south'], () => south.apply(files))).toEqual([]);
  expect(await clusterNames(lab())).toEqual(['north:op', 'north:op', 'op', 'op', 'south:op', 'south:op']);
  await expectEmptyPlan(south.project);
  await expectFormatted(south.project);
});

test('a module takes them over from a cdktf stack, which knew its namespace', async () => {
  const { project, apply } = await callIn('stack');
  project.synthBundle(operator, { namespace: 'stack' });
  await expectApply(project);
  const { files } = terraformModule(operator, { movedFrom: { namespace: 'stack' } });
  const { changes } = await apply(files, 'moved.tf.example');
  expect(Object.values(changes)).toEqual(Array(3).fill(expect.stringMatching(/^(move|update)$/)));
});
