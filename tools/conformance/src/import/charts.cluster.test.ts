import { kubeloom } from '@kubeloom/cli';
import { HELM_VERSIONS, startLab, type Lab } from '@kubeloom/lab';
import { predict } from '../cli/testing/command';
import { writeFiles } from '../helm/testing/files';

let lab: Lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab?.stop());

const deployment = (annotations: string, config: string) => `apiVersion: apps/v1
kind: Deployment
metadata: { name: web }
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
      annotations: { ${annotations} }
    spec:
      containers: [{ name: main, image: 'web:1', envFrom: [{ configMapRef: { name: ${config} } }] }]
`;
const hook = (name: string, events: string) => `apiVersion: batch/v1
kind: Job
metadata: { name: ${name}, annotations: { helm.sh/hook: '${events}' } }
spec: { template: { spec: { restartPolicy: Never, containers: [{ name: main, image: 'web:1' }] } } }
`;
const CHART = {
  'Chart.yaml': 'apiVersion: v2\nname: shop\nversion: 1.0.0\n',
  'templates/config.yaml':
    'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: web, labels: { helm.sh/chart: shop-1.0.0 } }\ndata: { a: b }\n',
  'templates/web.yaml': deployment(
    'checksum/config: {{ include "shop/templates/config.yaml" . | sha256sum | quote }}',
    'web',
  ),
  'templates/migrate.yaml': hook('migrate', 'pre-install,pre-upgrade'),
  'templates/drop.yaml': hook('drop-database', 'pre-delete'),
  'templates/tests/smoke.yaml': hook('smoke', 'test'),
};

describe.each(HELM_VERSIONS)('a chart under Helm %s', (version) => {
  const helm = async (...args: string[]) =>
    (await (await lab.helm(version)).run([...args, 'shop', writeFiles(lab.tempFolder(), CHART)])).stdout;

  test('is imported with its install hook first, and no other hook, checksum or label of Helm', async () => {
    const { stdout, stderr } = await kubeloom(
      ['import', '-', '--restart-on-change', '--drop-helm-labels'],
      await helm('template'),
    );
    expect(stdout.match(/= job\('\w+'/g)).toEqual(["= job('migrate'"]);
    expect(stdout).toMatch(/deployment\('web', \{\s+after: \[migrate\]/);
    expect(stdout).toContain('restartOnChange: true');
    expect(stdout).not.toMatch(/'checksum\/config'|helm\.sh\/chart/);
    expect(stderr.match(/Job\/[\w-]+(?=.* is left out)/g)?.sort()).toEqual(['Job/drop-database', 'Job/smoke']);
  });

  test('once installed, is no change from its template', async () => {
    const namespace = `helm-${version[0]}`;
    await helm('install', '--no-hooks', '--create-namespace', '--namespace', namespace);
    const template = await helm('template', '--no-hooks');
    for (const flags of [[], ['--show-managed-fields']]) {
      const kinds = flags.length > 0 ? 'deploy,cm,secret' : 'deploy,cm';
      const { stdout } = await lab.kubectl(['get', kinds, '--namespace', namespace, '-o=yaml', ...flags]);
      expect(stdout).toContain('meta.helm.sh/release-name');
      expect(await predict(stdout, template, '--namespace', namespace)).toEqual([]);
    }
  });
});

test("Kustomize's hash is noted, or replaced by restartOnChange", async () => {
  const folder = writeFiles(lab.tempFolder(), {
    'web.yaml': deployment('', 'settings'),
    'kustomization.yaml': 'resources: [web.yaml]\nconfigMapGenerator: [{ name: settings, literals: [a=b] }]\n',
  });
  const { stdout: built } = await lab.kubectl(['kustomize', folder]);
  expect((await kubeloom(['import', '-'], built)).stderr).toMatch(
    /ConfigMap\/settings-\w{10} .*Kustomize's hash as fixed text/,
  );
  const { stdout } = await kubeloom(['import', '-', '--restart-on-change'], built);
  expect(stdout).toContain("configMap('settings', { data: { a: 'b' }, restartOnChange: true })");
  expect(stdout).toContain('envFrom: [settingsConfig]');
});
