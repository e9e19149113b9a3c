import { raw } from '@kubeloom/core';
import { startLab, type Json, type Lab, type LabOptions } from '@kubeloom/lab';

export const IMAGE = 'registry.example/app:1';

/** The `containers` of a workload with one container. */
export function main(fields: object = {}) {
  return { containers: { main: { image: IMAGE, ...fields } } };
}

export function rawObject(apiVersion: string, kind: string, name: string, fields: object) {
  return raw({ apiVersion, kind, metadata: { name }, ...fields });
}

/** A Deployment as a manifest has it, so that no intent or profile tidies it first. */
export function rawDeployment(name: string, { container, pod, spec, template }: Record<string, object | undefined>) {
  return rawObject('apps/v1', 'Deployment', name, {
    spec: {
      selector: { matchLabels: { app: name } },
      template: {
        metadata: { labels: { app: name }, ...template },
        spec: { containers: [{ name: 'main', image: IMAGE, ...container }], ...pod },
      },
      ...spec,
    },
  });
}

export function containerOf(workload: Json): Json {
  return workload.spec.template.spec.containers[0];
}

export function envOf(container: Json): Record<string, unknown> {
  return Object.fromEntries(
    (container.env ?? []).map(({ name, value, valueFrom }: Json) => [name, valueFrom ?? value]),
  );
}

const API_VERSIONS: Record<string, string> = {
  Deployment: 'apps/v1',
  StatefulSet: 'apps/v1',
  DaemonSet: 'apps/v1',
  ReplicaSet: 'apps/v1',
  Job: 'batch/v1',
  CronJob: 'batch/v1',
  PriorityClass: 'scheduling.k8s.io/v1',
};

export function typeOf(kind: string) {
  return { apiVersion: API_VERSIONS[kind] ?? 'v1', kind };
}

/** What `lab.get` takes, from `Kind/name`. */
export function named(key: string, namespace?: string) {
  const [kind, name] = key.split('/');
  return { ...typeOf(kind!), metadata: { name, namespace } };
}

/** A lab for the tests of this file. The provider's delete of a Job ends only once the garbage collector has seen it. */
export function useLab(options: LabOptions = { controllers: ['garbagecollector'] }): () => Lab {
  let lab: Lab | undefined;
  beforeAll(async () => {
    lab = await startLab(options);
  });
  afterAll(() => lab?.stop());
  return () => lab!;
}
