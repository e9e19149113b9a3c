import { CdktfBundle } from '@kubeloom/cdktf';
import {
  bundle,
  compile,
  configMap,
  deployment,
  equals,
  existing,
  input,
  job,
  secret,
  text,
  when,
} from '@kubeloom/core';
import { HELM_VERSIONS, startLab, type Lab } from '@kubeloom/lab';
import { toYaml } from '@kubeloom/manifests';
import { terraformModule } from '@kubeloom/terraform';
import { DataResource, TerraformVariable } from 'cdktf';
import { chartIn, unmarked } from '../helm/testing/release';
import { callModule, expectFormatted } from '../module/testing/project';
import { expectApply, expectEmptyPlan, terraformProject } from '../testing';

const on = input('on', { default: false });
const stage = input('stage', { oneOf: ['dev', 'prod'], default: 'dev' });
const note = input('note', { default: '' });
const count = input('count_', { default: 0, min: 0 });
const password = input('password', { default: '' });
const many = Array.from({ length: 10 }, (_, index) => input(`v${index}`, { default: 'a' }));

const settings = configMap('settings', {
  data: {
    json: JSON.stringify({ on, note, count }),
    note: when(note, note),
    ...Object.fromEntries(many.map((each) => [each.name, each])),
  },
  restartOnChange: true,
});
const db = secret('db', {
  stringData: { url: `pg://app:${text.urlEncode(password)}@db`, password: when(password, password) },
  labels: { debug: when(on, 'true') },
  restartOnChange: true,
});
const main = {
  image: when(on, 'web:latest', `web:${stage}`),
  envFrom: [settings, db, existing.secret(`extra-${stage}`)],
  env: { LOG: stage.map((value) => (value === 'prod' ? 'warn' : 'debug')), COUNT: when(count, count, 'none') },
  workingDir: when(on, '/srv'),
  resources: { requests: { cpu: when(on, 0.5, '100m'), memory: when(on, '1024Mi') } },
  securityContext: { readOnlyRootFilesystem: when(on, false) },
};
const app = bundle('shop', { inputs: [on, stage, note, count, password, ...many], commonLabels: { suite: 'when' } }, [
  [settings, db, configMap('sometimes', { data: { a: when(on, 'a') }, annotations: { a: when(on, 'a') } })],
  deployment('web', {
    replicas: when(equals(stage, 'prod'), 5, 1),
    minReadySeconds: when(count, count),
    strategy: { rollingUpdate: { maxSurge: when(on, count, '50%') } },
    containers: { main: { ...main, ports: { http: 8080 } } },
    pod: { hostname: when(on, stage), labels: { debug: when(on, 'true') } },
    expose: { ports: { http: { port: 80, targetPort: when(on, 8080, 'http') } } },
  }),
  job('migrate', { containers: { main }, activeDeadlineSeconds: when(on, 60), rerun: 'onChange' }),
]);

const OFF = { on: false, stage: 'dev', note: '', count_: 0, password: '', v0: 'a' };
const ON = { on: true, stage: 'prod', note: 'a "b" <c>', count_: 3, password: 'p@ss w/rd', v0: 'b' };

let lab: Lab;
beforeAll(async () => void (lab = await startLab({ controllers: ['garbagecollector'] })));
afterAll(() => lab?.stop());

let twins = 0;
async function expectAsKubectl(namespace: string, inputs): Promise<void> {
  const twin = `twin-${twins++}`;
  await lab.createNamespace(twin);
  const { objects } = compile(app, { namespace: twin, inputs });
  await lab.kubectl(['apply', '--server-side', '-f', '-'], toYaml(objects));
  expect(await unmarked(lab, objects, namespace)).toEqual(await unmarked(lab, objects, twin));
}

/** Fields come, and go again. */
async function turn(namespace: string, apply: (values: object) => Promise<unknown>): Promise<void> {
  await lab.createNamespace(namespace);
  for (const values of [OFF, ON, OFF]) {
    await apply(values);
    await expectAsKubectl(namespace, values);
  }
}

test.each(HELM_VERSIONS)('`when` gives the objects of the folder in Helm %s', async (version) => {
  const [helm, chart, namespace] = [await lab.helm(version), chartIn(lab, app), `helm-${version[0]}`];
  await helm.run(['lint', '--strict', chart]);
  await turn(namespace, (values) =>
    helm.run(['upgrade', '--install', 'shop', chart, '-n', namespace, '-f', '-'], toYaml([values])),
  );
});

test.each([
  ['tofu', 'kubernetes_manifest'],
  ['terraform', 'kubectl_manifest'],
] as const)('and in a module under %s, as a %s', async (engine, resourceType) => {
  const project = terraformProject(lab, { engine });
  const { files } = terraformModule(app, { resourceType });
  await turn(engine, async (values) => {
    const given = Object.entries({ ...values, namespace: engine }).map(
      ([name, value]) => `${name} = ${JSON.stringify(value)}`,
    );
    await callModule(lab, project, files, { shop: given.join('\n') });
    await expectFormatted(project);
    await expectApply(project);
    await expectEmptyPlan(project);
  });
});

test.each([
  ['kubernetes_manifest', 'hcl'],
  ['kubernetes_manifest', 'unknown'],
  ['kubectl_manifest', 'unknown'],
] as const)('and on cdktf with tokens, as a %s: %s', async (resourceType, way) => {
  const namespace = `${resourceType.split('_')[0]}-${way}`;
  const project = terraformProject(lab, { hcl: way === 'hcl' });
  project.synth((stack) => {
    const tokens = Object.entries({ ...Object.fromEntries(many.map(({ name }) => [name, 'a'])), ...OFF }).map(
      ([name, value]) => {
        const type = typeof value as 'string' | 'number' | 'boolean';
        const options = { type: type.replace('ean', ''), sensitive: name === 'password', default: value };
        const token = new TerraformVariable(stack, name, options)[`${type}Value`];
        if (way === 'hcl' || options.sensitive) return [name, token];
        // Its output is not known until the apply.
        return [
          name,
          new DataResource(stack, `${name}-source`, { input: { token } }).interpolationForAttribute('output.token'),
        ];
      },
    );
    new CdktfBundle(stack, 'shop', app, { namespace, resourceType, inputs: Object.fromEntries(tokens) });
  });
  await turn(namespace, async (values) => {
    project.setVariables({ ...values });
    await expectApply(project);
    await expectEmptyPlan(project);
  });
});
