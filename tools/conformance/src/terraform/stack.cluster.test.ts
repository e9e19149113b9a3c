import { DataKubernetesResource } from '@cdktf/provider-kubernetes/lib/data-kubernetes-resource';
import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { CdktfBundle } from '@kubeloom/cdktf';
import { bundle, compile, configMap, deployment, priorityClass, secret, service } from '@kubeloom/core';
import { DataResource, Fn, Lazy, Op, TerraformLocal, TerraformOutput, TerraformVariable, Token } from 'cdktf';
import { Construct } from 'constructs';
import fc from 'fast-check';
import {
  expectApply,
  expectEmptyPlan,
  kubectlApply,
  liveObjects,
  terraformApp,
  terraformProject,
  type Project,
} from '../testing';
import { numbered, TEMPLATE_TRAPS, YAML_TRAPS } from './testing/core-scenarios';
import { containerOf, envOf, main, named, useLab } from './testing/objects';

const lab = useLab({});
const otherLab = useLab({});

const SYNTAXES = [
  ['JSON', false],
  ['HCL', true],
] as const;

describe.each(SYNTAXES)('one bundle for two clusters in one stack, in %s,', (syntax, hcl) => {
  const name = syntax.toLowerCase();
  const priority = priorityClass(name, { value: 5, description: 'Says "${first}"\nand more' });
  const model = bundle('shop', { namespace: 'default' }, [
    priority,
    secret(name, { stringData: { a: 'b' } }),
    deployment(name, { ...main(), scheduling: { priority } }),
  ]);

  test('creates it in one and adopts it in the other', async () => {
    await kubectlApply(otherLab(), model, '--server-side');
    const project = terraformProject(lab(), { hcl });
    project.synth((stack) => {
      const provider = new KubernetesProvider(stack, 'west', { alias: 'west', configPath: otherLab().kubeconfig });
      const east = new CdktfBundle(stack, 'east', model, { addressPrefix: 'east' });
      const lifecycle = { replaceTriggeredBy: [east.resource(`Secret/${name}`)] };
      new CdktfBundle(stack, 'west-shop', model, {
        addressPrefix: 'west',
        provider,
        dependsOn: [east],
        adopt: true,
        fieldManager: 'kubectl',
      });
      new CdktfBundle(stack, 'more', bundle('more', { namespace: 'default' }, [secret(`${name}-copy`)]), {
        resources: { [`Secret/${name}-copy`]: { lifecycle } },
      });
    });
    const { log } = await expectApply(project);
    expect(log).toContainEqual(expect.stringContaining('3 imported, 4 added'));
    expect(log.filter((line) => /deprecated/i.test(line))).toEqual([]);
    const { objects } = compile(model);
    expect(await liveObjects(lab(), objects)).toEqual(await liveObjects(otherLab(), objects));
    await expectEmptyPlan(project);
  });
});

describe('values from elsewhere in the app', () => {
  let outputs: Record<string, { value: unknown }>;
  let consumer: Project;

  beforeAll(async () => {
    const producer = terraformProject(lab());
    consumer = terraformProject(lab());
    const app = terraformApp(lab());
    const [first, second] = [producer.stackIn(app, 'first'), consumer.stackIn(app, 'second')];

    const items = [
      service('db', { selector: { app: 'db' }, ports: { db: 5432 } }),
      secret('db'),
      priorityClass('db', { value: 1 }),
    ];
    const db = new CdktfBundle(first, 'db', bundle('db', { namespace: 'default' }, items));
    const made = db.resource('Service/db');
    const source = new DataResource(first, 'source', { input: { replicas: 2, on: true, password: 'se"cret' } });
    const read = new DataKubernetesResource(first, 'read', {
      apiVersion: 'v1',
      kind: 'Service',
      metadata: { name: 'db', namespace: 'default' },
      dependsOn: [made],
    });
    new TerraformOutput(first, 'service', { value: read.getStringAttribute('object.metadata.uid') });
    new TerraformOutput(first, 'priority', { value: db.resource('PriorityClass/db').metadata.uid });

    const list = new TerraformVariable(second, 'list', { default: ['a', 'b'] }).listValue;
    const password = secret('web', {
      stringData: { url: `db://${source.getStringAttribute('output.password')}` },
      restartOnChange: true,
    });
    const web = deployment('web', {
      replicas: source.getNumberAttribute('output.replicas'),
      pod: { enableServiceLinks: source.getBooleanAttribute('output.on') },
      ...main({
        envFrom: [password],
        env: {
          DB: `${made.getStringAttribute('object.spec.clusterIP')}:${made.getNumberAttribute('object.spec.ports[0].port')}`,
          CALL: `<${Fn.join('-', list)}>`,
          SUM: Token.asNumber(Op.add(source.getNumberAttribute('output.replicas'), 1)),
          LOCAL: new TerraformLocal(second, 'local', 'here').asString,
          LAZY: Lazy.stringValue({ produce: () => `\${HOME}/${Fn.element(list, 1)}` }),
        },
      }),
    });
    new CdktfBundle(second, 'web', bundle('web', { namespace: 'default' }, [password, web]));

    app.synth();
    producer.collect(first);
    consumer.collect(second);
    await expectApply(producer);
    await expectApply(consumer);
    outputs = JSON.parse((await producer.terraform.run(['output', '-json'])).stdout);
  });

  test('cross stacks as strings, numbers and booleans, and come from calls, operators, locals and a Lazy', async () => {
    const [web, db, password] = await Promise.all(
      ['Deployment/web', 'Service/db', 'Secret/web'].map((key) => lab().get(named(key))),
    );
    expect(web.spec).toMatchObject({ replicas: 2, template: { spec: { enableServiceLinks: true } } });
    expect(envOf(containerOf(web))).toEqual({
      DB: `${db.spec.clusterIP}:5432`,
      CALL: '<a-b>',
      SUM: '3',
      LOCAL: 'here',
      LAZY: '${HOME}/b',
    });
    expect(atob(password.data.url)).toBe('db://se"cret');
    await expectEmptyPlan(consumer);
  });

  test('include uids', async () => {
    const live = await Promise.all(['Service/db', 'PriorityClass/db'].map((key) => lab().get(named(key))));
    expect([outputs.service!.value, outputs.priority!.value]).toEqual(live.map(({ metadata }) => metadata.uid));
  });
});

describe('a stack that is edited', () => {
  const PASSWORDS = ['first-literal', 'second-literal', 'first-variable', 'second-variable'];
  let project: Project;
  const printed: string[] = [];
  const get = (key: string) => lab().get(named(key));
  const CLASSES = ['lowest', 'zero', 'highest', 'example.com.dotted', 'described', 'revalued', 'meek'].map(
    (name) => `PriorityClass/${name}`,
  );
  let before: Record<string, string>;
  const uids = async () =>
    Object.fromEntries(
      await Promise.all(
        [...CLASSES, 'ConfigMap/moved', 'ConfigMap/readdressed'].map(async (key) => [
          key,
          (await get(key)).metadata.uid,
        ]),
      ),
    );

  function synth(isEdit: boolean) {
    project.setVariables({ password: isEdit ? 'second-variable' : 'first-variable' });
    project.synth((stack) => {
      const variable = new TerraformVariable(stack, 'password', {}).stringValue;
      const password = secret('login', {
        stringData: { literal: isEdit ? 'second-literal' : 'first-literal', variable },
        restartOnChange: true,
      });
      const items = [
        password,
        deployment('login', main({ envFrom: [password] })),
        configMap('moved'),
        configMap('readdressed'),
        priorityClass('lowest', { value: -(2 ** 31) }),
        priorityClass('zero', { value: 0, globalDefault: false }),
        priorityClass('highest', { value: 1e9 }),
        priorityClass('example.com.dotted', { value: -123456789 }),
        priorityClass('described', {
          value: 1,
          description: isEdit ? 'new' : 'old',
          globalDefault: isEdit,
          labels: { edited: String(isEdit) },
        }),
        priorityClass('revalued', { value: isEdit ? 2 : 1 }),
        priorityClass('meek', { value: 1, preemptionPolicy: isEdit ? 'Never' : undefined }),
      ];
      const resources = { 'ConfigMap/readdressed': { address: isEdit ? 'new' : 'old' } };
      const rendered = new CdktfBundle(
        isEdit ? new Construct(stack, 'nested') : stack,
        isEdit ? 'b' : 'a',
        bundle('all', { namespace: 'default' }, items),
        { resources },
      );
      if (isEdit) {
        stack.addOverride('moved', [{ from: 'kubernetes_manifest.old', to: 'kubernetes_manifest.new' }]);
        rendered.resource('Deployment/login').addOverride('manifest.spec.minReadySeconds', 7);
      }
    });
  }

  beforeAll(async () => {
    project = terraformProject(lab());
    synth(false);
    await project.terraform.init();
    printed.push((await project.terraform.apply()).stdout);
    before = await uids();
    synth(true);
    printed.push((await project.terraform.apply()).stdout);
    await expectEmptyPlan(project);
    printed.push((await project.terraform.plan('-destroy')).stdout);
  });

  test('never prints the values of a Secret, on create, update or destroy', () => {
    for (const output of printed) {
      expect(output).toContain('kubernetes_secret_v1.secret_default_login will be');
      for (const text of PASSWORDS) for (const form of [text, btoa(text)]) expect(output).not.toContain(form);
    }
  });

  test('replaces only the PriorityClasses whose value or policy changed, though the construct moved', async () => {
    const after = await uids();
    expect(Object.keys(after).filter((key) => after[key] !== before[key])).toEqual([
      'PriorityClass/revalued',
      'PriorityClass/meek',
    ]);
  });

  test('gives each PriorityClass its value and options', async () => {
    expect(await Promise.all(CLASSES.map(get))).toMatchObject([
      { value: -(2 ** 31) },
      { value: 0 },
      { value: 1e9 },
      { value: -123456789 },
      { description: 'new', globalDefault: true, metadata: { labels: { edited: 'true' } } },
      { value: 2 },
      { preemptionPolicy: 'Never' },
    ]);
  });

  test('applies an override inside a manifest', async () => {
    expect((await get('Deployment/login')).spec.minReadySeconds).toBe(7);
  });
});

describe('text that YAML or Terraform would read as something else', () => {
  const env = numbered([...YAML_TRAPS, ...TEMPLATE_TRAPS]);
  const unit = fc.constantFrom(...'$$%%{{}"\\\n\r\t~a \uFEFF\u2028\u001b\u00a0😀');
  const random = fc.sample(fc.string({ unit, minLength: 1, maxLength: 8 }), { seed: 1, numRuns: 150 });
  const dataRound = (middle: string) => ({
    ...numbered([...random, ...random.map((text) => text + middle + text)]),
    ['__proto__']: 'a key',
  });

  test('reaches the cluster unchanged through cdk8s', async () => {
    await kubectlApply(otherLab(), bundle('text', { namespace: 'default' }, [deployment('text', main({ env }))]));
    expect(envOf(containerOf(await otherLab().get(named('Deployment/text'))))).toEqual(env);
  });

  test.each(
    ['\u007f', '\u0080', '\u0085', '\u009f', '\ufffe', '\uffff'].map((each) => [each.charCodeAt(0).toString(16), each]),
  )('is refused at synth when a server-side apply would lose it: %s', async (_title, character) => {
    const object = { ...named('ConfigMap/lost'), data: { text: `a${character}b` } };
    const path = `${await lab().pathOf(object)}?fieldManager=test&dryRun=All`;
    const { body } = await lab().request('PATCH', path, object, 'application/apply-patch+yaml');
    expect(body.data?.text ?? body.message).toMatch(/^a b$|control characters are not allowed/);
    const model = bundle('lost', { namespace: 'default' }, [configMap('lost', { data: object.data })]);
    expect(() => terraformProject(lab()).synthBundle(model)).toThrow('cdktf/unwritable-text');
  });

  test.each(SYNTAXES)('reaches the cluster unchanged through %s, also beside a token', async (syntax, hcl) => {
    const name = `text-${syntax.toLowerCase()}`;
    const project = terraformProject(lab(), { hcl });
    project.synth((stack) => {
      const data = dataRound(new TerraformVariable(stack, 'middle', { default: 'token' }).stringValue);
      const items = [deployment(name, main({ env })), configMap(name, { data })];
      new CdktfBundle(stack, 'text', bundle('text', { namespace: 'default' }, items));
    });
    await expectApply(project);
    expect(envOf(containerOf(await lab().get(named(`Deployment/${name}`))))).toEqual(env);
    const { data } = await lab().get(named(`ConfigMap/${name}`));
    expect(new Map(Object.entries(data))).toEqual(new Map(Object.entries(dataRound('token'))));
  });
});
