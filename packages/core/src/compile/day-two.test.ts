import { bundle, configMap, cronJob, deployment, raw, serviceAccount } from '..';
import { build } from './build';

const image = 'registry.example/app:1';
const containers = { main: { image, ports: { http: 80 } }, proxy: { image } };
const built = (items, options = {}) => build(bundle('shop', { namespace: 'shop', ...options }, [items]));
const byKind = (items, read, options?) =>
  Object.fromEntries(built(items, options).subjects.map((subject) => [subject.id.kind, read(subject)]));
const paths = ({ writtenByOthers }) => writtenByOthers?.map((pointer) => pointer.join('/'));

test("a bundle's writtenByOthers finds each container and pod, wherever the kind keeps them", () => {
  const items = [
    deployment('a', { containers, initContainers: { setup: { image } } }),
    cronJob('b', { containers: { main: { image } }, schedule: '@daily' }),
    configMap('c'),
  ];
  const [pod, job] = ['spec/template', 'spec/jobTemplate/spec/template'];
  expect(byKind(items, paths, { writtenByOthers: ['containers[*].resources', 'pod.labels'] })).toEqual({
    Deployment: [
      `${pod}/spec/initContainers/0/resources`,
      `${pod}/spec/containers/0/resources`,
      `${pod}/spec/containers/1/resources`,
      `${pod}/metadata/labels`,
    ],
    CronJob: [`${job}/spec/containers/0/resources`, `${job}/metadata/labels`],
    ConfigMap: [],
  });
});

test("an intent's paths add up across layers, name items and keys, and a companion has its own", () => {
  const web = deployment('web', {
    containers,
    writtenByOthers: ['containers[proxy].image'],
    expose: { writtenByOthers: ['spec.ports[http].nodePort'] },
  }).with({ writtenByOthers: ['metadata.annotations["a.example/b"]'] });
  expect(byKind(web, paths)).toEqual({
    Deployment: ['spec/template/spec/containers/1/image', 'metadata/annotations/a.example/b'],
    Service: ['spec/ports/0/nodePort'],
  });
});

test('a rename reaches the companions that take their name from it', () => {
  const former = ({ renamedFrom }) => renamedFrom?.name;
  const web = deployment('web', { containers, renamedFrom: 'old', expose: { name: 'front' }, disruption: true });
  expect(byKind(web, former)).toEqual({ Deployment: 'old', Service: undefined, PodDisruptionBudget: 'old' });
  const clusterRules = [{ apiGroups: [''], resources: ['nodes'], verbs: ['get'] }];
  expect(byKind(serviceAccount('new', { clusterRules, renamedFrom: 'old' }), former)).toEqual({
    ServiceAccount: 'old',
    ClusterRole: 'shop:old',
    ClusterRoleBinding: 'shop:old',
  });
});

test.each([
  [{ annotations: { 'helm.sh/resource-policy': 'keep' } }, true],
  [{ annotations: { 'argocd.argoproj.io/sync-options': 'Validate=false, Prune=false' } }, true],
  [{ annotations: { 'argocd.argoproj.io/sync-options': 'Delete=false' } }, true],
  [{ annotations: { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' } }, true],
  [{ labels: { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' } }, true],
  [{ annotations: { 'argocd.argoproj.io/sync-options': 'Validate=false' } }, undefined],
  [{ annotations: { 'helm.sh/resource-policy': 'keep' }, protect: false }, false],
])('with %j, protect is %s', (props, protect) => {
  expect(built(configMap('a', props)).subjects[0]!.protect).toBe(protect);
});

test('none of these fields reaches the object', () => {
  const object = {
    apiVersion: 'example.com/v1',
    kind: 'Widget',
    metadata: { name: 'a', namespace: 'shop' },
    spec: { a: 1 },
  };
  const readyWhen = { conditions: [{ type: 'Ready' }] };
  const { subjects, diagnostics } = built(raw(object, { readyWhen, protect: true, writtenByOthers: ['spec.b'] }));
  expect(diagnostics).toEqual([]);
  expect(subjects[0]).toMatchObject({ readyWhen, protect: true, writtenByOthers: [['spec', 'b']] });
  expect(subjects[0]!.object).toEqual(object);
});

test.each([
  ['schema/unknown-field', { writtenByOthers: ['containers[*].resource'] }],
  ['schema/unknown-field', { writtenByOthers: ['containers[mian].image'] }],
  ['schema/unsupported-value', { writtenByOthers: ['spec..replicas'] }],
  ['schema/wrong-type', { writtenByOthers: ['spec'], protect: 'yes' }],
  ['schema/wrong-type', { renamedFrom: 1 }],
  ['schema/one-of', { readyWhen: {} }],
  ['schema/one-of', { readyWhen: { conditions: [{ type: 'A' }], fields: { 'status.a': 'b' } } }],
  ['schema/unsupported-value', { readyWhen: { conditions: [{ type: 'A', status: 'true' }] } }],
  ['rename/still-listed', { renamedFrom: 'web' }],
])('%s for %j', (code, props: any) => {
  expect(built(deployment('web', { containers, ...props })).diagnostics.map((each) => each.code)).toEqual([code]);
});
