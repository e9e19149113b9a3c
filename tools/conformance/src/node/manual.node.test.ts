import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  bundle,
  compile,
  configMap,
  daemonSet,
  deployment,
  env,
  hook,
  secret,
  volume,
  type Bundle,
} from '@kubeloom/core';
import { IMAGES, type Json } from '@kubeloom/lab';
import { sampleFolder, sourcesOf } from '../manual/testing/samples';
import { expectApply, terraformProject } from '../testing';
import { anyImage, isReady, useNode } from './testing/node';

const node = useNode();
const folder = sampleFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const PAGES = ['containers', 'security', 'scheduling'];
const claimed: string[] = [];

/** The one sample of these pages that has this text. */
function sample(text: string): () => Bundle {
  const [source, ...others] = PAGES.flatMap((page) => sourcesOf(`docs/${page}.md`)).filter((it) => it.includes(text));
  if (!source || others.length > 0) throw new Error(`Not exactly one sample has ${text}.`);
  const file = join(folder, `${claimed.push(source)}.ts`);
  return () => {
    writeFileSync(file, source);
    return jest.requireActual(file).default;
  };
}

const samples = {
  web: sample("'/etc/web'"),
  envPatch: sample('envPatch('),
  proxy: sample("deployment('proxy'"),
  db: sample("statefulSet('db'"),
  operator: sample("serviceAccount('operator'"),
  scheduling: sample('priorityClass('),
};

test('every sample of the pages is run here', () => {
  expect(PAGES.flatMap((page) => sourcesOf(`docs/${page}.md`)).filter((each) => !claimed.includes(each))).toEqual([]);
});

describe('containers', () => {
  test('the first sample has its variables, files and sidecar, under the default profile', async () => {
    await node.deploy(bundle('db', { namespace: 'shop' }, [secret('db', { stringData: { password: 'a$$b$(POD)' } })]));
    await node.deploy(samples.web(), (image) => (image.includes('shipper') ? IMAGES.idle : IMAGES.numeric));
    const [pod] = await node.started('shop', 'web');

    expect(
      (await node.sh(pod, 'printf "%s\n" "$DB_URL" "$POD" "$GOMEMLIMIT"; cat /etc/web/web.toml')).split('\n'),
    ).toEqual(['postgres://shop:a$$b$(POD)@db/shop', pod.metadata.name, String(384 * 2 ** 20), 'greeting = "hello"']);
    expect(await node.sh(pod, 'echo line > /tmp/a && cp /tmp/a /logs/a')).toBe('');
    expect(await node.sh(pod, 'cat /logs/web/a', 'logs')).toBe('line');

    const confinement = await node.sh(pod, 'touch /a; ls /var/run/secrets; cat /proc/1/status');
    for (const fact of [
      /\/a: Read-only file system/,
      /secrets: No such file/,
      /^Uid:\s+1000\s/m,
      /^CapBnd:\s+0+$/m,
      /^NoNewPrivs:\s+1$/m,
      /^Seccomp:\s+2$/m,
    ])
      expect(confinement).toMatch(fact);
  });

  test('each source of a variable gives its value, and restartOnChange brings a new one', async () => {
    const model = (mode: string) => {
      const settings = configMap('settings', { data: { mode }, restartOnChange: true });
      const variables = {
        NUMBER: 8080,
        FLAG: true,
        MODE: settings.key('mode'),
        IP: env.field('status.podIP'),
        LABEL: env.label('tier'),
        NOTE: env.annotation('note'),
        MEBIBYTES: env.resource('limits.memory', { divisor: '1Mi' }),
        SQL: env.literal('do $$ $(MODE) $$'),
      };
      const app = deployment('app', {
        containers: { main: { image: IMAGES.numeric, env: variables, resources: { limits: { memory: '64Mi' } } } },
        pod: { labels: { tier: 'front' }, annotations: { note: 'a b' } },
      });
      return bundle('app', { namespace: 'variables' }, [settings, app]);
    };
    await node.deploy(model('slow'));
    const [first] = await node.started('variables', 'app');
    expect(await node.sh(first, 'echo "$NUMBER|$FLAG|$MODE|$IP|$LABEL|$NOTE|$MEBIBYTES|$SQL"')).toBe(
      `8080|true|slow|${first.status.podIP}|front|a b|64|do $$ $(MODE) $$`,
    );

    await node.deploy(model('fast'));
    const second = await node.until('a new pod', 'variables', (pods) =>
      pods.find((pod) => isReady(pod) && pod.metadata.uid !== first.metadata.uid),
    );
    expect(await node.sh(second, 'echo $MODE')).toBe('fast');
  });

  test('a variable reads what envFrom gave before another replaces it, and a literal reaches a hook whole', async () => {
    const settings = configMap('settings', { data: { HOST: 'db' } });
    const postStart = hook.exec(['sh', '-c', 'printf %s "$0" > /tmp/a', env.literal('a$$b')]);
    const main = {
      image: IMAGES.numeric,
      envFrom: [settings],
      env: { UPSTREAM: '$(HOST)', HOST: 'proxy-$(UPSTREAM)' },
      mounts: { '/tmp': volume.emptyDir() },
      lifecycle: { postStart },
    };
    const model = bundle('app', { namespace: 'order' }, [settings, deployment('app', { containers: { main } })]);
    expect(compile(model).diagnostics).toEqual([]);
    await node.deploy(model);
    const [pod] = await node.started('order', 'app');
    expect(await node.sh(pod, 'echo "$UPSTREAM|$HOST|$(cat /tmp/a)"')).toBe('db|proxy-db|a$$b');
  });

  test("envPatch adds a variable to someone else's pods", async () => {
    const agent = daemonSet('agent', { containers: { agent: { image: IMAGES.numeric, env: { OWN: 'kept' } } } });
    await node.deploy(bundle('agent', { namespace: 'monitoring' }, [agent]));
    const project = terraformProject(node.lab);
    project.synthBundle(samples.envPatch());
    await expectApply(project);
    const pod = await node.until('a patched pod', 'monitoring', (pods) =>
      pods.find((each) => isReady(each) && each.spec.containers[0].env.length > 1),
    );
    expect(await node.sh(pod, 'echo $OWN $HTTPS_PROXY', 'agent')).toBe('kept http://proxy.example:3128');
  });
});

describe('security', () => {
  test('the proxy runs as its user, and binds port 80', async () => {
    const [proxy] = structuredClone(compile(samples.proxy()).objects) as Json[];
    // This node has neither user namespaces nor AppArmor.
    delete proxy.spec.template.spec.hostUsers;
    delete proxy.spec.template.spec.containers[0].securityContext.appArmorProfile;
    await node.apply([proxy], () => IMAGES.root);
    const [pod] = await node.started('edge', 'proxy');
    expect(await node.sh(pod, 'echo $(id -u):$(id -g); httpd -p 80 -h /srv >/dev/null')).toBe('1000:1000');
    expect(await node.fetch(pod, 'http://127.0.0.1:80')).toBe('ok');
  });

  test('fsGroup lets the database write to a new disk', async () => {
    await node.deploy(samples.db(), () => IMAGES.root);
    const [pod] = await node.started('db', 'db');
    expect(await node.sh(pod, 'touch /data/a && stat -c %u:%g /data /data/a')).toBe('0:999\n999:999');
  });

  test("the operator's token may do what its account lists, and no more", async () => {
    await node.deploy(samples.operator(), () => IMAGES.idle);
    const [pod] = await node.started('ops', 'operator');
    const verdicts = {
      'namespaces/ops/pods': '200',
      'namespaces/default/pods': '403',
      'namespaces/ops/configmaps/state': '200',
      'namespaces/ops/configmaps/kube-root-ca.crt': '403',
      'nodes/localhost': '200',
      nodes: '403',
    };
    const urls = Object.keys(verdicts).map((path) => `-o /dev/null https://kubernetes.default.svc/api/v1/${path}`);
    const script = `cd /var/run/secrets/kubernetes.io/serviceaccount
      curl -sS --retry 5 --cacert ca.crt -H "Authorization: Bearer $(cat token)" -w '%{http_code} ' ${urls.join(' ')}`;
    expect((await node.sh(pod, script)).split(' ')).toEqual(Object.values(verdicts));
  });
});

test("scheduling: the autoscaler's minimum runs at its priority, and the budget lets one pod go", async () => {
  await node.deploy(samples.scheduling(), anyImage);
  const pods = await node.started('shop', 'web', 3);
  expect(pods.map(({ spec }) => spec.priority)).toEqual([100_000, 100_000, 100_000]);
  await node.started('shop', 'cache');

  const budget = { apiVersion: 'policy/v1', kind: 'PodDisruptionBudget', metadata: { name: 'web', namespace: 'shop' } };
  await node.until('the budget', 'shop', async () => (await node.lab.get(budget)).status.currentHealthy === 3);
  expect((await node.lab.get(budget)).status).toMatchObject({ expectedPods: 3, disruptionsAllowed: 1 });
});
