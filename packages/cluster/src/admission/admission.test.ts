import {
  bundle,
  configMap,
  cronJob,
  input,
  namespace,
  raw,
  secret,
  type BundleItem,
  type BundleOptions,
} from '@kubeloom/core';
import { build } from '@kubeloom/core/adapter';
import { podSecurity } from '@kubeloom/policy';
import { readSnapshot } from '..';
import { against, clusterOf, image, inShop, node, web } from '../testing/cluster';

const apiVersion = 'admissionregistration.k8s.io/v1';
const rulesFor = (...resources: string[]) => [{ apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], resources }];

function policy(resources: string, expression: string, { binding = {}, validation = {}, ...spec }: any = {}): any[] {
  const own = {
    matchConstraints: { resourceRules: rulesFor(...resources.split(' ')) },
    validations: [{ expression, message: 'no', ...validation }],
    ...spec,
  };
  return [
    { apiVersion, kind: 'ValidatingAdmissionPolicy', metadata: { name: 'acme' }, spec: own },
    {
      apiVersion,
      kind: 'ValidatingAdmissionPolicyBinding',
      metadata: { name: 'all' },
      spec: { policyName: 'acme', validationActions: ['Deny'], ...binding },
    },
  ];
}

const webhook = (kind: string, resource: string, more: object = {}) => ({
  apiVersion,
  kind: `${kind}WebhookConfiguration`,
  metadata: { name: resource },
  webhooks: [{ name: `${resource}.example`, rules: rulesFor(resource), ...more }],
});

const judged = (objects: object[], items: BundleItem = web(), options?: BundleOptions) =>
  against([clusterOf([node('a'), ...objects])], items, options);
const codesOf = (...args: Parameters<typeof judged>) => judged(...args).diagnostics.map(({ code }) => code);
const REFUSED = ['cluster/admission-policy'];

describe('a ValidatingAdmissionPolicy', () => {
  test('is named with its binding and message, once, at the line of the workload', () => {
    const expression =
      "(has(object.spec.template) ? object.spec.template : object).spec.containers.all(c, c.image.endsWith(':2'))";
    expect(judged(policy('deployments replicasets pods', expression)).diagnostics).toMatchObject([
      {
        severity: 'error',
        message: 'The ValidatingAdmissionPolicy "acme", with the binding "all", refuses it: no.',
        path: 'containers[main].image',
        file: expect.stringMatching(/\.ts$/),
      },
    ]);
  });

  test.each([
    ["object.spec.containers.all(c, c.image != 'b:1')", 'containers[second].image'],
    ["!object.spec.containers.exists(c, c.image == 'b:1')", 'containers[second].image'],
    ["size(object.spec.containers.filter(c, c.image == 'b:1')) == 0", 'containers[second].image'],
    ["variables.images.all(each, each != 'b:1')", 'containers[second].image'],
    ["object.spec.containers.exists(c, c.image == 'd:1')", 'containers'],
    ["object.spec.containers.all(c, has(c.livenessProbe)) || object.kind == 'Other'", 'containers[main].livenessProbe'],
    ['object.spec.containers[1].resources.limits.cpu > 1', 'containers[second].resources.limits'],
    ['object.spec.volumes.all(v, !has(v.projected))', 'volumes'],
    ["'team' in object.metadata.labels", 'spec.template.metadata.labels[team]'],
  ])('%s points at %s', (expression, path) => {
    const variables = [
      {
        name: 'images',
        expression: '(object.spec.containers + object.spec.?initContainers.orValue([])).map(c, c.image)',
      },
    ];
    const three = web({}, { containers: { main: { image }, second: { image: 'b:1' }, third: { image: 'c:1' } } });
    expect(judged(policy('pods', expression, { variables }), three).diagnostics).toMatchObject([{ path }]);
  });

  test('reaches the Jobs of a CronJob', () => {
    const nightly = cronJob('nightly', { schedule: '@daily', containers: { main: { image } } });
    expect(judged(policy('jobs', 'object.spec.backoffLimit < 6'), nightly).diagnostics).toMatchObject([
      { message: expect.stringContaining('refuses its Jobs'), path: 'spec.jobTemplate.spec.backoffLimit' },
    ]);
  });

  test.each([
    ['Warn', ['cluster/admission-policy-warning']],
    ['Audit', []],
  ])('with the action %s gives %j', (action, codes) => {
    expect(codesOf(policy('pods', 'false', { binding: { validationActions: [action] } }))).toEqual(codes);
  });

  test.each([
    ["request.userInfo.username == 'a'", 'it reads who applies it'],
    ["authorizer.group('').resource('pods').check('get').allowed()", 'it reads the rights of whoever applies it'],
    ["object.metadata.name.endsWith('a')", 'it reads a generated name'],
    ["object.metadata.uid == 'a'", 'it reads a value that the server chooses'],
    ['object.metadata.name.fromTheFuture()', 'it uses the function .fromTheFuture()'],
  ])('that asks %s is named in a note, unless the rest decides', (expression, why) => {
    expect(judged(policy('pods', expression))).toMatchObject({
      diagnostics: [],
      notes: [`Not judged in full, as ${why}: the ValidatingAdmissionPolicy "acme".`],
    });
    expect(judged(policy('pods', `${expression} || true`))).toMatchObject({ diagnostics: [], notes: [] });
    expect(codesOf(policy('pods', `${expression} && false`))).toEqual(REFUSED);
    expect(codesOf(policy('pods', 'false', { matchConditions: [{ name: 'a', expression }] }))).toEqual([]);
  });

  test('knows how a generated name starts, and about how long it is', () => {
    expect(judged(policy('pods', 'size(object.metadata.name) <= 63'))).toMatchObject({ diagnostics: [], notes: [] });
    expect(codesOf(policy('pods', 'size(object.metadata.name) <= 10'))).toEqual(REFUSED);
    expect(codesOf(policy('pods', 'size(object.metadata.name) <= 11'))).toEqual([]);
    const validation = { messageExpression: "'Pod ' + object.metadata.name + ' is misnamed'" };
    expect(judged(policy('pods', "object.metadata.name.startsWith('web-')"))).toMatchObject({
      diagnostics: [],
      notes: [],
    });
    expect(judged(policy('pods', "object.metadata.name.startsWith('api-')", { validation })).diagnostics).toMatchObject(
      [{ message: expect.stringContaining('Pod web-* is misnamed.') }],
    );
  });

  test('does not refuse for what an open input may be, and judges the rest', () => {
    const inputs = { image: input('image', { type: 'string' }), isOnHost: input('isOnHost', { type: 'boolean' }) };
    const open = (expression: string) => {
      const model = bundle('shop', { namespace: 'shop', inputs: Object.values(inputs) }, [
        web({ image: inputs.image }, { pod: { hostNetwork: inputs.isOnHost } }),
      ]);
      const snapshot = readSnapshot(clusterOf([node('a'), ...policy('pods', expression)]));
      const { diagnostics, notes } = build(model, { openInputs: 'all', snapshot });
      return [
        diagnostics.filter(({ code }) => code.startsWith('cluster/')).length,
        notes.filter((note) => note.includes('acme')).length,
      ];
    };
    expect(open("object.spec.containers.all(c, c.image == 'a')")).toEqual([0, 1]);
    expect(open("object.spec.containers.all(c, c.imagePullPolicy == 'Never')")).toEqual([0, 1]);
    expect(open('!has(object.spec.hostNetwork)')).toEqual([0, 1]);
    expect(open('object.spec.containers.all(c, has(c.livenessProbe))')).toEqual([1, 0]);
  });

  test("never reads a Secret's value, nor quotes a variable's", () => {
    const ofSecret = { validation: { messageExpression: 'object.data.key' } };
    const hidden = secret('keys', { stringData: { key: 'hunter2' } });
    expect(judged(policy('secrets', "object.data.key == ''"), hidden).diagnostics).toEqual([]);
    expect(judged(policy('secrets', "!('key' in object.data)", ofSecret), hidden).diagnostics).toMatchObject([
      { message: expect.stringMatching(/: no\.$/) },
    ]);
    const ofEnv = { validation: { messageExpression: 'object.spec.containers[0].env[0].value' } };
    expect(judged(policy('pods', 'false', ofEnv), web({ env: { KEY: 'hunter2' } })).diagnostics).toMatchObject([
      { message: expect.stringMatching(/: no\.$/) },
    ]);
  });

  test('sees an update where the object exists, and little of the old object', () => {
    const live = inShop('Deployment', 'web', {}, 'apps/v1');
    expect(codesOf(policy('deployments', "request.operation == 'UPDATE'"))).toEqual(REFUSED);
    expect(codesOf([live, ...policy('deployments', 'oldObject == null')])).toEqual(REFUSED);
    expect(codesOf([live, ...policy('deployments', 'oldObject.spec.replicas == 7')])).toEqual([]);
    expect(codesOf([live, ...policy('deployments', "'owner' in object.metadata.annotations")])).toEqual([]);
  });

  describe('with parameters', () => {
    const paramRef = { name: 'limits', parameterNotFoundAction: 'Deny' };
    const limited = policy('deployments', 'object.spec.replicas <= int(params.data.most)', {
      paramKind: { apiVersion: 'v1', kind: 'ConfigMap' },
      binding: { paramRef },
    });
    const three = web({}, { replicas: 3 });

    test('takes them from the cluster, or from the bundle', () => {
      const live = inShop('ConfigMap', 'limits', { data: { most: '2' } });
      expect(codesOf([...limited, live], three)).toEqual(REFUSED);
      expect(codesOf([...limited, live], [three, configMap('limits', { data: { most: '3' } })])).toEqual([]);
      const listed = [three, ...[live, ...limited].map((each) => raw(each))];
      expect(against([], listed).diagnostics).toMatchObject([{ code: REFUSED[0] }]);
    });

    test('refuses for want of them only where the snapshot would show them', () => {
      expect(judged(limited, three).diagnostics).toMatchObject([
        { message: expect.stringContaining('there is no ConfigMap "limits" in "shop"') },
      ]);
      expect(against([limited], three).diagnostics).toEqual([]);
      expect(codesOf([...limited, inShop('ConfigMap', 'limits', { data: { most: null } })], three)).toEqual([]);
    });
  });

  test('does not count on what the snapshot does not show', () => {
    const limits = policy('pods', 'object.spec.containers.all(c, has(c.resources.limits))');
    const guarded = policy('pods', 'false', {
      binding: {
        matchResources: { namespaceSelector: { matchExpressions: [{ key: 'exempt', operator: 'DoesNotExist' }] } },
      },
    });
    for (const each of [limits, guarded]) {
      expect(codesOf(each)).toEqual(REFUSED);
      expect(against([each], web()).diagnostics).toEqual([]);
    }
  });

  test("sees the defaults of the cluster's CRD, and without it allows for any", () => {
    const spec = { type: 'object', properties: { size: { type: 'integer', default: 3 } } };
    const versions = [
      {
        name: 'v1',
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: 'object', properties: { spec } } },
      },
    ];
    const crd = {
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { name: 'mice.example.com' },
      spec: { group: 'example.com', scope: 'Namespaced', names: { kind: 'Mouse', plural: 'mice' }, versions },
    };
    const mouse = raw(inShop('Mouse', 'a', { spec: {} }, 'example.com/v1'));
    const said = (...documents: unknown[]) => against(documents, mouse).diagnostics.map(({ code }) => code);
    expect(said(crd, policy('mice', 'object.spec.size == 3'))).toEqual([]);
    expect(said(crd, policy('mice', 'object.spec.size == 4'))).toEqual(REFUSED);
    expect(said(policy('*', 'has(object.spec.size)'))).toEqual([]);
  });
});

describe('Pod Security', () => {
  const home = (labels: Record<string, string>) => ({
    apiVersion: 'v1',
    kind: 'Namespace',
    metadata: {
      name: 'shop',
      labels: Object.fromEntries(
        Object.entries(labels).map(([key, value]) => [`pod-security.kubernetes.io/${key}`, value]),
      ),
    },
  });
  const privileged = web({ securityContext: { privileged: true } });

  test('gives one diagnostic for each cause, at its field', () => {
    expect(judged([home({ enforce: 'baseline', warn: 'baseline' })], privileged).diagnostics).toMatchObject([
      {
        code: 'cluster/pod-security',
        path: 'containers[main].securityContext.privileged',
        message: expect.stringContaining('"shop" enforces the Pod Security level baseline'),
      },
    ]);
    expect(codesOf([home({ warn: 'baseline' })], privileged)).toEqual(['cluster/pod-security-warning']);
    expect(codesOf([home({ enforce: 'privileged', audit: 'restricted' })], privileged)).toEqual([]);
  });

  test("leaves it to the bundle's own rule to say so", () => {
    const baseline = [home({ enforce: 'baseline' })];
    expect(codesOf(baseline, privileged, { policies: [podSecurity('baseline')] })).toEqual(['pod-security/privileged']);
    const lenient = { policies: [podSecurity('baseline', { severity: 'warning' })] };
    expect(codesOf(baseline, privileged, lenient)).toContain('cluster/pod-security');
  });

  test("goes by the bundle's Namespace, and only warns of a label that it may remove", () => {
    const baseline = [home({ enforce: 'baseline' })];
    expect(codesOf(baseline, [privileged, raw(home({ enforce: 'privileged' }))])).toEqual([]);
    expect(codesOf(baseline, [privileged, namespace('shop')])).toEqual(['cluster/pod-security-warning']);
  });

  test('passes over a value that is open', () => {
    const inputs = { isSafe: input('isSafe', { type: 'boolean' }) };
    const model = bundle('shop', { namespace: 'shop', inputs: Object.values(inputs) }, [
      web({ securityContext: { runAsNonRoot: inputs.isSafe, capabilities: { add: ['CHOWN'] } } }),
    ]);
    const snapshot = readSnapshot(clusterOf([node('a'), home({ enforce: 'restricted' })]));
    const { diagnostics, notes } = build(model, { openInputs: 'all', snapshot });
    expect(diagnostics.map(({ path }) => path)).toEqual(['containers[main].securityContext.capabilities.add[0]']);
    expect(notes).toEqual([expect.stringContaining('Pod Security in "shop" was not judged')]);
  });
});

describe('what we cannot run', () => {
  test('is named in one note, if it takes an object or a pod', () => {
    const mutating = policy('replicasets', 'true').map((each) => ({
      ...each,
      kind: each.kind.replace('Validating', 'Mutating'),
    }));
    const others = [
      webhook('Validating', 'secrets'),
      webhook('Validating', 'deployments', { objectSelector: { matchLabels: { absent: 'a' } } }),
      webhook('Mutating', '*', { matchConditions: [{ name: 'a', expression: "request.namespace != 'shop'" }] }),
    ];
    expect(judged([webhook('Validating', 'pods'), ...mutating, ...others]).notes).toEqual([
      'Not run, though they may change or refuse objects: the MutatingAdmissionPolicy "acme" and the webhook "pods.example".',
    ]);
  });

  test('makes a refusal a warning, if it may change the object first', () => {
    expect(judged([webhook('Mutating', 'deployments'), ...policy('pods', 'false')]).diagnostics).toMatchObject([
      {
        severity: 'warning',
        message: expect.stringContaining('unless the webhook "deployments.example" changes it first'),
      },
    ]);
    expect(
      codesOf([webhook('Mutating', 'pods'), webhook('Validating', 'deployments'), ...policy('deployments', 'false')]),
    ).toEqual(REFUSED);
  });
});
