import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { waitFor, type Json, type Lab } from '@kubeloom/lab';
import { drained } from '../contract/testing/corrections';
import { objects, PARTS, productionCluster, synth } from './testing/cluster';

// The fixtures are what the first release synthesized for the production stage, with a relative path to the state.

const POD = { apiVersion: 'v1', kind: 'Pod' };
const SECRET = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db', namespace: 'shop-prod' } };

let lab: Lab;
beforeAll(async () => (lab = await productionCluster()));
afterAll(() => lab?.stop());

async function identities(): Promise<Record<string, Json>> {
  const live = (await Promise.all(objects.map((object) => lab.get(object)))).filter(Boolean);
  return Object.fromEntries(
    [...live, ...(await lab.list(POD, 'shop-prod'))].map(({ kind, metadata: { name, uid, generation }, spec }) => {
      const template = (spec?.jobTemplate?.spec ?? spec)?.template;
      return [`${kind}/${name}`, { uid, ...(template && { generation, template }) }];
    }),
  );
}

test("today's configuration destroys nothing of what the first release's applied, and restarts only its web services", async () => {
  const project = lab.tempFolder();
  const env = { TF_VAR_kubeconfig: lab.kubeconfig };
  const folderOf = (part: string) => join(project, 'cdktf.out/stacks', part);
  const stacks = PARTS.map((part) => lab.terraform(folderOf(part), { env }));

  for (const [index, part] of PARTS.entries()) {
    mkdirSync(folderOf(part), { recursive: true });
    copyFileSync(join(__dirname, `fixtures/release-1.${part}.tf.json`), join(folderOf(part), 'cdk.tf.json'));
    await stacks[index]!.init();
    await stacks[index]!.apply();
  }
  // Two each of the API and the storefront, the database and the migration.
  await waitFor('every pod', async () => (await lab.list(POD, 'shop-prod')).length === 6);
  const before = await identities();
  const { data } = await lab.get(SECRET);
  expect(Object.keys(before)).toEqual(expect.arrayContaining(['Deployment/api', 'StatefulSet/db', 'Secret/db']));

  await synth('shop-cdktf', project);
  for (const stack of stacks) {
    await stack.init('-reconfigure');
    expect((await stack.apply()).stdout).toMatch(/Resources: \d+ added, \d+ changed, 0 destroyed/);
    expect(await stack.plan()).toMatchObject({ empty: true });
  }

  const after = await identities();
  for (const [key, identity] of Object.entries(before)) {
    if (/^Pod\/(api|web)-/.test(key)) continue;
    const correction = /^Deployment\/(api|web)$/.test(key) && {
      generation: identity.generation + 1,
      template: drained(identity.template),
    };
    expect([key, after[key]]).toEqual([key, { ...identity, ...correction }]);
  }
  expect(after).toHaveProperty(['ScaledObject/packer']);
  expect((await lab.get(SECRET)).data).toEqual(data);
});
