import { bundle, compile, deployment, type Bundle } from '@kubeloom/core';
import { IMAGES, type Json } from '@kubeloom/lab';
import { definePlatform } from '@kubeloom/platform';
import { expectApply, terraformProject } from '../testing';
import { isReady, nameOf, POD, useNode } from './testing/node';

const node = useNode();
const acme = definePlatform({ name: 'lab' });
beforeAll(() => node.deploy(acme.cluster));

test('the pods of every pattern run in a team, and can write where the pattern says', async () => {
  const image = IMAGES.numeric;
  const command = ['sh', '-c', 'echo done > /tmp/a && cat /tmp/a'];
  const team = acme.team('patterns', {}, [
    acme.webService('web', { image, health: '/healthz' }),
    acme.worker('worker', { image, network: { allowTo: ['anywhere'] } }),
    acme.task('task', { image, command }),
    acme.cronTask('nightly', { image, command, schedule: '0 3 * * *', suspend: true }),
    acme.statefulService('store', {
      image,
      port: 8080,
      storage: { path: '/data', size: '1Gi' },
      pod: { securityContext: { fsGroup: 1000 } },
    }),
  ]);
  expect(compile(team).diagnostics).toEqual([]);
  await node.deploy(team);
  await node.lab.kubectl(['--namespace=patterns', 'create', 'job', 'now', '--from=cronjob/nightly']);

  await node.started('patterns', 'web', 2);
  const [worker] = await node.started('patterns', 'worker', 2);
  for (const job of ['task', 'nightly']) expect(await node.logs(await node.succeeded('patterns', job))).toBe('done\n');
  const [store] = await node.started('patterns', 'store');
  expect(await node.fetch(worker, 'http://web/healthz')).toBe('ok');
  expect(await node.fetch(worker, 'http://store-0.store:8080')).toBe('ok');

  expect(await node.sh(store, 'echo kept > /data/a')).toBe('');
  await node.lab.request('DELETE', await node.lab.pathOf(store));
  const again = await node.until('the next pod', 'patterns', (pods) =>
    pods.find((pod) => nameOf(pod) === 'store' && isReady(pod) && pod.metadata.uid !== store.metadata.uid),
  );
  expect(await node.sh(again, 'cat /data/a')).toBe('kept');
});

describe('a webService loses no request', () => {
  const image = IMAGES.nginx;

  /** Calls the Service `web` during a change, on a new connection each time, until only new pods are left and both have answered. */
  async function expectNoLoss(namespace: string, change: () => Promise<unknown>): Promise<void> {
    const old = (await node.started(namespace, 'web', 2)).map(({ metadata }) => metadata.name);
    const url = `http://web.${namespace}.svc.cluster.local.`;
    const script = `until curl -sf -m 5 -o /dev/null ${url}; do sleep 1; done
      exec curl -sSfN -m 60 --rate 20/s -H 'Connection: close' '${url}/[1-20000]'`;
    const caller = deployment('client', {
      containers: { main: { image, command: ['sh', '-c', script] } },
      pod: { terminationGracePeriodSeconds: 1 },
    });
    await node.deploy(bundle('client', { namespace: `${namespace}-client` }, [caller]));
    const [client] = await node.started(`${namespace}-client`, 'client');
    // Each line is the name of the pod that answered, or curl's error.
    const answers = async () => (await node.logs(client)).split('\n').slice(0, -1);
    const answeredBy = (names: string[], from: number) =>
      node.until(`answers of ${names}`, namespace, async () => {
        const lines = await answers();
        return names.every((name) => lines.includes(name, from)) && lines;
      });
    await answeredBy(old, 0);

    await change();
    const isNew = (pod: Json) => isReady(pod) && !old.includes(pod.metadata.name);
    await node.until('only new pods', namespace, (pods) => pods.length === 2 && pods.every(isNew));
    const current = (await node.lab.list(POD, namespace)).map(({ metadata }) => metadata.name);
    const lines = await answeredBy(current, (await answers()).length);

    const lost = lines.filter((line) => ![...old, ...current].includes(line));
    expect({ lost, of: lines.length }).toEqual({ lost: [], of: lines.length });
  }

  test('in a rollout', async () => {
    const release = (VERSION: number) =>
      acme.team('rollout', {}, [acme.webService('web', { image, env: { VERSION } })]);
    await node.deploy(release(1));
    await expectNoLoss('rollout', () => node.deploy(release(2)));
  });

  test('in a rename under Terraform', async () => {
    const project = terraformProject(node.lab);
    const apply = (model: Bundle) => (project.synthBundle(model), expectApply(project));
    await node.claim('rename');
    await apply(acme.team('rename', {}, [acme.webService('web', { image })]));
    const renamed = acme.webService('storefront', { image, renamedFrom: 'web', expose: { name: 'web' } });
    await expectNoLoss('rename', () => apply(acme.team('rename', {}, [renamed])));
  });
});
