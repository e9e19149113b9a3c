import { bundle, configMap, customKind, deployment, ingress, job } from '@kubeloom/core';
import { waitFor, type Json } from '@kubeloom/lab';
import { definePlatform } from '@kubeloom/platform';
import { expectApply, expectEmptyPlan, kubectlApply, playKubelet, type Outcome } from '../testing';
import { main, named, typeOf, useLab } from './testing/objects';
import { routedProject, ROUTES, type RoutedProject } from './testing/routes';

const lab = useLab({
  controllers: ['deployment', 'replicaset', 'job', 'garbagecollector', 'serviceaccount', 'resourcequota'],
});
const acme = definePlatform({ name: 'acme', registries: ['registry.example'] });
const CLUSTER = { apiVersion: 'postgresql.cnpg.io/v1', kind: 'Cluster' };
const ROLLOUT = { apiVersion: 'argoproj.io/v1alpha1', kind: 'Rollout' };
const SCALER = { apiVersion: 'keda.sh/v1alpha1', kind: 'ScaledObject' };
const POLICY = { apiVersion: 'networking.k8s.io/v1', kind: 'NetworkPolicy' };
const BUDGET = { apiVersion: 'policy/v1', kind: 'PodDisruptionBudget' };

async function define({ apiVersion, kind }: Json): Promise<void> {
  const [group, name] = apiVersion.split('/');
  const plural = `${kind.toLowerCase()}s`;
  const free = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec: free, status: free } } };
  await lab().create({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope: 'Namespaced',
      names: { kind, plural },
      versions: [{ name, served: true, storage: true, schema, subresources: { status: {} } }],
    },
  });
}

beforeAll(async () => {
  await Promise.all([CLUSTER, ROLLOUT, SCALER].map(define));
  await kubectlApply(lab(), acme.cluster);
});

const setStatus = (object: Json, status: Json) => lab().patch(object, { status }, 'status');

describe.each(ROUTES)('$name', (route) => {
  const isKubectl = route.resourceType === 'kubectl_manifest';
  const list = (type: Json, namespace: string) => lab().list(type, namespace);
  const names = async (type: Json, namespace: string) =>
    (await list(type, namespace)).map(({ metadata }) => metadata.name);

  describe('a first apply in which a migration fails, and a database and a workload are slow', () => {
    const namespace = route.name;
    const database = { ...CLUSTER, metadata: { name: 'db', namespace } };
    const uidOf = async (object: Json) => (await lab().get(object))?.metadata.uid;
    let project: RoutedProject;
    let first: Outcome;

    async function failMigration(): Promise<Outcome> {
      const applying = project.apply();
      const isNew = ({ metadata, status }: Json) => metadata.name.startsWith('migrate') && status.phase === 'Pending';
      const ended = applying.then(({ errors }) => Promise.reject(new Error(`The Job did not run. ${errors}`)));
      const pod = await Promise.race([
        ended,
        waitFor('the migration', async () => (await list(typeOf('Pod'), namespace)).find(isNew), 120_000),
      ]);
      await setStatus(pod, { phase: 'Failed' });
      // The Job's own timeout is over an hour.
      return applying;
    }

    beforeAll(async () => {
      await lab().createNamespace(namespace);
      project = routedProject(lab(), route);
      const db = customKind<any>([], CLUSTER.apiVersion, CLUSTER.kind)('db', { spec: { instances: 1 } });
      const migrate = job('migrate', { ...main(), rerun: 'onChange', activeDeadlineSeconds: 3600, backoffLimit: 0 });
      const slow = deployment('slow', {
        ...main({ ports: { http: 80 } }),
        expose: true,
        readyWhen: { conditions: [{ type: 'Available' }] },
      });
      const items = [
        db,
        migrate,
        slow,
        configMap('migrated', { after: [migrate] }),
        configMap('stored', { after: [db] }),
      ];
      await project.write(bundle('app', {}, items), { timeouts: { create: '4s' } });
      first = await failMigration();
    });

    test('fails, names the Job, and applies nothing that comes after it', async () => {
      expect(first.errors.join()).toMatch(
        /Job\/migrate has not succeeded.*kubectl logs --namespace \S+ job\/migrate-\w+`/,
      );
      expect(first.errors).toHaveLength(isKubectl ? 3 : 2);
      // kubernetes_manifest cannot wait for the database without the risk of a taint.
      expect(await names(typeOf('ConfigMap'), namespace)).toEqual(isKubectl ? [] : ['stored']);
    });

    test('leaves no workload both tainted and serving', async () => {
      expect(await names(typeOf('Service'), namespace)).toEqual(isKubectl ? ['slow'] : []);
    });

    test('is retried as it is: the Job runs again each time, and the database stays', async () => {
      const jobs = async () => (await list(typeOf('Job'), namespace)).map(({ metadata }) => metadata.uid);
      const kept = [database, ...(isKubectl ? [named('Deployment/slow', namespace)] : [])];
      const [before, firstRun] = [await Promise.all(kept.map(uidOf)), await jobs()];
      await setStatus(database, { conditions: [{ type: 'Ready', status: 'True' }] });

      const stopSlow = playKubelet(
        lab(),
        ({ metadata }) => metadata.namespace === namespace && !metadata.name.startsWith('migrate'),
      );
      const second = await failMigration().finally(stopSlow);
      expect(second.errors.join()).toContain('Job/migrate has not succeeded');
      const secondRun = await jobs();

      await expectApply(project).finally(playKubelet(lab(), ({ metadata }) => metadata.namespace === namespace));
      expect(new Set([...firstRun, ...secondRun, ...(await jobs())]).size).toBe(3);
      expect(await Promise.all(kept.map(uidOf))).toEqual(before);
      expect(await names(typeOf('ConfigMap'), namespace)).toEqual(['migrated', 'stored']);
      await expectEmptyPlan(project);
    });
  });

  test('a renamed service keeps its old pods, policy and budget through a timeout, and a plain retry ends the rename', async () => {
    const team = `${route.name}-team`;
    const project = routedProject(lab(), route);
    function write(name: string, create: string, renamedFrom?: string): Promise<void> {
      const web = acme.webService(name, { image: 'registry.example/web:1', renamedFrom });
      const model = acme.team(team, {}, [web, ingress('edge', { defaultBackend: web })]);
      return project.write(model, { resources: { [`Deployment/${name}`]: { timeouts: { create } } } });
    }
    const having = async (name: string) => {
      const all = await Promise.all(
        [typeOf('Deployment'), typeOf('Service'), POLICY, BUDGET].map((type) => names(type, team)),
      );
      return all.map((found) => found.includes(name));
    };
    await write('old', '1m');
    await expectApply(project);

    await write('new', '2s', 'old');
    expect((await project.apply()).errors).toEqual([expect.stringMatching(/timed out|failed to|deadline/)]);
    expect(await having('old')).toEqual([true, true, true, true]);

    await write('new', '1m', 'old');
    const { log } = await expectApply(project).finally(
      playKubelet(lab(), ({ metadata }) => metadata.namespace === team),
    );
    expect([await having('old'), await having('new')]).toEqual([Array(4).fill(false), Array(4).fill(true)]);
    const at = (kind: string, step: string) => log.findIndex((line) => new RegExp(`\\.${kind}_.*: ${step}`).test(line));
    const last = (kind: string, step: string) =>
      log.findLastIndex((line) => new RegExp(`\\.${kind}_.*: ${step}`).test(line));
    expect(at('ingress', 'Modifications complete')).toBeGreaterThan(0);
    expect(last('service', 'Destroying')).toBeGreaterThan(at('ingress', 'Modifications complete'));
    expect(last('deployment', 'Destroying')).toBeGreaterThan(last('service', 'Destroying'));
    for (const kind of ['networkpolicy', 'poddisruptionbudget'])
      expect(last(kind, 'Destroying')).toBeGreaterThan(last('deployment', 'Destruction complete'));
    await waitFor('the placeholders to go', async () => (await names(typeOf('ConfigMap'), team)).length === 0);
    await expectEmptyPlan(project);
  });
});

test.each(ROUTES.filter(({ isModule }) => isModule))(
  '$name: a Rollout that waits for promotion gets its autoscaler',
  async (route) => {
    const team = `${route.name}-paused`;
    const project = routedProject(lab(), route);
    const keda = { max: 3, triggers: [{ type: 'cpu', metricType: 'Utilization', metadata: { value: '70' } }] };
    const rollout = { canary: { steps: [{ setWeight: 10 }, { pause: {} }] } };
    await project.write(
      acme.team(team, {}, [acme.webService('web', { image: 'registry.example/web:1', rollout, keda })]),
      { timeouts: { create: '30s' } },
    );
    const applying = expectApply(project);
    const live = { ...ROLLOUT, metadata: { name: 'web', namespace: team } };
    await Promise.race([applying, waitFor('the Rollout', () => lab().get(live))]);
    await setStatus(live, { phase: 'Paused' });
    await applying;
    expect(await lab().list(SCALER, team)).toHaveLength(1);
  },
);
