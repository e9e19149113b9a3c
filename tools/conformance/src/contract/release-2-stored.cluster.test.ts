import { helmChart } from '@kubeloom/helm';
import { HELM_VERSIONS, startLab, waitFor, type Json, type Lab } from '@kubeloom/lab';
import { renderFolder } from '@kubeloom/manifests';
import { terraformModule, type ResourceType } from '@kubeloom/terraform';
import { installCustomKinds, pruningDeployer } from '../changes/testing/deployers';
import { writeFiles } from '../helm/testing/files';
import { callModule } from '../module/testing/project';
import { expectApply, expectEmptyPlan, playKubelet, terraformProject } from '../testing';
import whole, { ledger, parts } from './release-2-stored';
import { golden } from './testing/golden';

const stored = golden('release-2.stored', undefined);

let lab: Lab;
let stopKubelet: () => Promise<void>;
beforeAll(async () => {
  lab = await startLab({ controllers: true });
  stopKubelet = playKubelet(lab);
  await installCustomKinds(lab);
});
afterAll(async () => {
  await stopKubelet?.();
  await lab?.stop();
});

/** The uid of every object of the namespace, pods too. */
async function everythingIn(namespace: string): Promise<Record<string, string>> {
  const kinds = 'configmaps,secrets,pvc,jobs,deployments,replicasets,pods,services,serviceaccounts,widgets';
  await waitFor('the pods', async () => (await lab.list({ apiVersion: 'v1', kind: 'Pod' }, namespace)).length >= 3);
  const items: Json[] = JSON.parse((await lab.kubectl(['get', kinds, '-n', namespace, '-o', 'json'])).stdout).items;
  const ours = items.filter(({ type, metadata }) => type !== 'helm.sh/release.v1' && !metadata.deletionTimestamp);
  return Object.fromEntries(ours.map(({ kind, metadata }) => [`${kind}/${metadata.name}`, metadata.uid]));
}

/** The second release gave every install's ClusterRole one name, so each test starts without it. */
beforeEach(() => lab.kubectl(['delete', 'clusterrole,clusterrolebinding', 'reader', '--ignore-not-found']));

test("the second release's folder carries on with nothing deleted or restarted", async () => {
  await lab.createNamespace('folder');
  const deploy = pruningDeployer(lab);
  await deploy(writeFiles(lab.tempFolder(), stored.folder), 'folder');
  const before = await everythingIn('folder');
  const options = { namespace: 'folder', secrets: 'include', inputs: { password: 'example' } } as const;
  await deploy(
    writeFiles(lab.tempFolder(), renderFolder(whole, { ...options, previous: stored.folder }).files),
    'folder',
  );
  expect(await everythingIn('folder')).toEqual(before);
});

test.each(HELM_VERSIONS)("a release of the second release's chart does too, on Helm %s", async (version) => {
  const [helm, namespace] = [await lab.helm(version), `helm-${version[0]}`];
  await lab.createNamespace(namespace);
  const upgrade = (files) =>
    helm.run([
      'upgrade',
      '--install',
      'a',
      writeFiles(lab.tempFolder(), files),
      '-n',
      namespace,
      '--set',
      'password=example',
    ]);
  await upgrade(stored.chart);
  const before = await everythingIn(namespace);
  const { files } = helmChart(whole, { previous: stored.chart });
  await upgrade(files);
  await upgrade(files);
  expect(await everythingIn(namespace)).toEqual(before);
});

test.each<[ResourceType, 'tofu' | 'terraform']>([
  ['kubernetes_manifest', 'tofu'],
  ['kubectl_manifest', 'terraform'],
])(
  'the state of its module does too, with %s on %s, even when the namespace is fixed at once',
  async (resourceType, engine) => {
    const namespace = resourceType.replace('_', '-');
    await lab.createNamespace(namespace);
    const project = terraformProject(lab, { engine });
    async function apply(files) {
      await callModule(lab, project, files, { ledger: `namespace = "${namespace}"\npassword = "example"` });
      await expectApply(project);
      await expectEmptyPlan(project);
    }
    await apply(stored[resourceType]);
    const before = await everythingIn(namespace);
    const fixed = ledger(Object.values(parts), { namespace });
    await apply(terraformModule(fixed, { resourceType, previous: stored[resourceType] }).files);
    expect(await everythingIn(namespace)).toEqual(before);
  },
);
