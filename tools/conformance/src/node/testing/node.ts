import { bundle, compile, deployment, volume, type Bundle } from '@kubeloom/core';
import { podTemplateOf } from '@kubeloom/core/internal';
import { bodyOf, IMAGES, joinNode, waitFor, type Json, type Lab } from '@kubeloom/lab';

export const POD = { apiVersion: 'v1', kind: 'Pod' };
const EVENT = { apiVersion: 'v1', kind: 'Event' };
const namespaceNamed = (name: string) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } });

/** A hang guard, short of jest's own so that the failure can say what the pods were doing. */
const LIMIT_MS = 480_000;

export const nameOf = ({ metadata }: Json): string => metadata.labels['app.kubernetes.io/name'];

export const isReady = ({ metadata, status }: Json): boolean =>
  !metadata.deletionTimestamp && !!status.conditions?.some((each) => each.type === 'Ready' && each.status === 'True');

/** The two changes that an object needs here: our images, and time for an emulated probe to answer. */
function fitted(object: Json, imageFor: (image: string) => string): Json {
  const copy = JSON.parse(JSON.stringify(object));
  const { containers = [], initContainers = [] }: Json = podTemplateOf(copy)?.spec ?? {};
  for (const container of [...initContainers, ...containers]) {
    container.image = imageFor(container.image);
    for (const probe of [container.readinessProbe, container.livenessProbe, container.startupProbe])
      if (probe) probe.timeoutSeconds = 120;
  }
  return copy;
}

/** The shared node, for one suite. What a test deploys is removed after it. */
export function useNode() {
  let lab: Lab;
  const used = new Set<string>();
  beforeAll(async () => void (lab = await joinNode()));
  afterAll(() => lab?.stop());
  afterEach(async () => {
    for (const name of used) await lab.delete(namespaceNamed(name));
    used.clear();
  });

  /** Takes a namespace's name for this test. */
  async function claim(name: string): Promise<void> {
    await waitFor(`the last test's ${name} to go`, async () => !(await lab.get(namespaceNamed(name))), LIMIT_MS);
    used.add(name);
  }

  async function apply(objects: readonly Json[], imageFor = (image: string) => image): Promise<void> {
    for (const object of objects) {
      const namespace = object.kind === 'Namespace' ? object.metadata.name : object.metadata.namespace;
      if (namespace && !used.has(namespace)) await claim(namespace).then(() => lab.createNamespace(namespace));
      const path = `${await lab.pathOf(object)}?fieldManager=test&force=true`;
      const response = await lab.request('PATCH', path, fitted(object, imageFor), 'application/apply-patch+yaml');
      bodyOf(response, `apply ${object.kind}/${object.metadata.name}`);
      // A quota holds nothing back until its controller has counted.
      if (object.kind === 'ResourceQuota') await waitFor('the quota', async () => (await lab.get(object)).status?.used);
    }
  }

  async function logs({ metadata }: Json, container = 'main'): Promise<string> {
    const path = `/api/v1/namespaces/${metadata.namespace}/pods/${metadata.name}/log?container=${container}`;
    const { ok, body } = await lab.request('GET', path);
    return ok ? body : '';
  }

  /** All that the kubelet and the controllers say is wrong in a namespace, a line each. */
  async function troubles(namespace: string): Promise<string> {
    const lines: string[] = [];
    for (const pod of await lab.list(POD, namespace)) {
      const { initContainerStatuses = [], containerStatuses = [] } = pod.status;
      for (const { name, state, lastState } of [...initContainerStatuses, ...containerStatuses]) {
        if (state.waiting) lines.push(`${state.waiting.reason}: ${state.waiting.message ?? ''}`);
        const ended = state.terminated ?? lastState.terminated;
        if (ended?.exitCode) lines.push(`${ended.reason}: ${ended.message ?? (await logs(pod, name))}`);
      }
    }
    const warnings = (await lab.list(EVENT, namespace)).filter(({ type }) => type === 'Warning');
    return [...lines, ...warnings.map(({ reason, message }) => `${reason}: ${message}`)].join('\n');
  }

  /** As `waitFor`, over the pods of a namespace. */
  async function until<T>(what: string, namespace: string, read: (pods: Json[]) => T | Promise<T>) {
    try {
      return await waitFor(what, async () => read(await lab.list(POD, namespace)), LIMIT_MS);
    } catch (cause) {
      throw new Error(`${(cause as Error).message}\n${await troubles(namespace)}`, { cause });
    }
  }

  /** Waits for that many pods of a workload to be ready, and gives them. */
  function started(namespace: string, workload: string, count = 1): Promise<Json[]> {
    return until(`${count} pods of ${workload}`, namespace, (pods) => {
      const found = pods.filter((pod) => nameOf(pod) === workload && isReady(pod));
      return found.length >= count && found;
    });
  }

  const succeeded = (namespace: string, job: string): Promise<Json> =>
    until(job, namespace, (pods) => pods.find((pod) => nameOf(pod) === job && pod.status.phase === 'Succeeded'));

  /** Waits for the cluster to give this reason. Throws if a pod gets ready instead. */
  async function stuck(namespace: string, reason: RegExp, readyPods = 0): Promise<void> {
    await until(String(reason), namespace, async (pods) => {
      if (pods.filter(isReady).length > readyPods) throw new Error('The pod is ready.');
      return reason.test(await troubles(namespace));
    });
  }

  /** As `stuck`, for a reason that is only in the kubelet's log. */
  async function stuckInLog(namespace: string, reason: RegExp): Promise<void> {
    const main = { image: IMAGES.root, mounts: { '/log': volume.hostPath('/var/log') } };
    const reading = bundle('log', { namespace: 'log', profile: 'none' }, [deployment('log', { containers: { main } })]);
    await apply(compile(reading).objects);
    const [reader] = await started('log', 'log');
    await until(String(reason), namespace, async (pods) => {
      if (pods.some(isReady)) throw new Error('The pod is ready.');
      return reason.test(await sh(reader, `sleep 5; grep 'pod="${namespace}/' /log/kubelet.log`));
    });
  }

  /** What a script prints inside a container, its errors included. */
  async function sh({ metadata }: Json, script: string, container = 'main'): Promise<string> {
    const where = [`--namespace=${metadata.namespace}`, metadata.name, `--container=${container}`];
    const { stdout } = await lab.kubectl(['exec', ...where, '--', 'sh', '-c', `exec 2>&1\n${script}\ntrue`]);
    return stdout.trim();
  }

  /** What the URL answers to a container, once it answers: DNS and kube-proxy hear of a new pod a moment late. */
  function fetch(pod: Json, url: string): Promise<string> {
    const script = `timeout 60 wget -q -O - '${url}' 2>/dev/null`;
    return until(url, pod.metadata.namespace, () => sh(pod, script));
  }

  return {
    get lab() {
      return lab;
    },
    /** Applies a bundle, whatever its diagnostics. */
    deploy: (bundle: Bundle, imageFor?: (image: string) => string) => apply(compile(bundle).objects, imageFor),
    apply,
    claim,
    fetch,
    logs,
    sh,
    started,
    stuck,
    stuckInLog,
    succeeded,
    troubles,
    until,
  };
}

/** For models whose images are made up: each becomes BusyBox with a numeric user. */
export const anyImage = (): string => IMAGES.numeric;
