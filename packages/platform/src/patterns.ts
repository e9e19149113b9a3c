import {
  cronJob,
  deployment,
  job,
  probe,
  statefulSet,
  volume,
  type Container,
  type ContainerFields,
  type Layer,
  type Peer,
  type Scheduling,
  type Workload,
  type WorkloadKind,
  type WorkloadLayer,
} from '@kubeloom/core';
import type { Catalogue } from './catalogue';
import type { Placement } from './options';
import type { CronTaskProps, PatternProps, StatefulServiceProps, WebServiceProps } from './pattern-props';

const HOUR = 3600;
const SPREAD = { zone: 'prefer', host: 'prefer' } as const;
const ONE_AT_A_TIME = { maxUnavailable: 1 };

// A record, so that a new field of containers is a type error until it is listed.
const CONTAINER_FIELDS: Record<keyof ContainerFields, true> = {
  args: true,
  command: true,
  env: true,
  envFrom: true,
  envOrder: true,
  image: true,
  imagePullPolicy: true,
  lifecycle: true,
  livenessProbe: true,
  mounts: true,
  ports: true,
  readinessProbe: true,
  resizePolicy: true,
  resources: true,
  restartPolicy: true,
  restartPolicyRules: true,
  securityContext: true,
  startupProbe: true,
  stdin: true,
  stdinOnce: true,
  terminationMessagePath: true,
  terminationMessagePolicy: true,
  tty: true,
  volumeDevices: true,
  workingDir: true,
};

/** What a team wrote, as a layer over the pattern's own, so that it can change or unset any of it. */
function teamLayer<K extends WorkloadKind>({
  size,
  pool,
  tier,
  ...props
}: Placement & Container): WorkloadLayer<K, 'main'> {
  const fields = (ofContainer: boolean): Record<string, unknown> =>
    Object.fromEntries(Object.entries(props).filter(([key]) => Object.hasOwn(CONTAINER_FIELDS, key) === ofContainer));
  const { containers, ...workload } = fields(false);
  if (containers !== undefined)
    throw new Error(
      "A pattern takes the fields of its container directly. To add one, use `.with<'name'>({ containers })`.",
    );
  return { ...workload, containers: { main: fields(true) } } as WorkloadLayer<K, 'main'>;
}

/** The workload patterns, on one platform's sizes, pools and tiers. */
export class Patterns {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly ingress: readonly Peer[],
  ) {}

  webService(
    name: string,
    { port = 8080, health, ...props }: WebServiceProps & Placement,
  ): Workload<'Deployment', 'main'> {
    const main = {
      ports: { http: port },
      readinessProbe: health === undefined ? probe.tcp('http') : probe.http(health, { port: 'http' }),
    };
    return deployment(name, {
      ...this.base(name, props, main, SPREAD),
      replicas: 2,
      disruption: ONE_AT_A_TIME,
      expose: { ports: { http: 80 } },
      network: { allowFrom: [{ peer: this.ingress, ports: ['http'] }] },
    }).with(teamLayer(props));
  }

  worker(name: string, props: PatternProps<'Deployment'> & Placement): Workload<'Deployment', 'main'> {
    return deployment(name, { ...this.base(name, props, {}, SPREAD), replicas: 2, disruption: ONE_AT_A_TIME }).with(
      teamLayer(props),
    );
  }

  task(name: string, props: PatternProps<'Job'> & Placement): Workload<'Job', 'main'> {
    return job(name, { ...this.base(name, props, {}), rerun: 'onChange', activeDeadlineSeconds: HOUR }).with(
      teamLayer(props),
    );
  }

  cronTask(name: string, props: CronTaskProps & Placement): Workload<'CronJob', 'main'> {
    return cronJob(name, {
      ...this.base(name, props, {}),
      schedule: props.schedule,
      concurrencyPolicy: 'Forbid',
      job: { activeDeadlineSeconds: HOUR },
    }).with(teamLayer(props));
  }

  statefulService(
    name: string,
    { port, storage, ...props }: StatefulServiceProps & Placement,
  ): Workload<'StatefulSet', 'main'> {
    if (port === undefined || typeof storage?.path !== 'string')
      throw new Error(`${name}: a stateful service needs \`port\` and \`storage: { path, size }\`.`);
    const { path, size, ...claim } = storage;
    const main = { ports: { main: port }, readinessProbe: probe.tcp('main'), mounts: { [path]: { volume: 'data' } } };
    return statefulSet(name, {
      ...this.base(name, props, main, SPREAD),
      replicas: 1,
      disruption: ONE_AT_A_TIME,
      headless: true,
      volumeClaimTemplates: { data: { storage: size, ...claim } },
    }).with(teamLayer(props));
  }

  private base(
    name: string,
    props: Container & Placement,
    main: Layer<Omit<ContainerFields, 'image'>>,
    spread?: Scheduling['spread'],
  ): { containers: { main: Container }; scheduling: Scheduling; network: { allowFrom: [] } } {
    const { resources, scheduling } = this.catalogue.place(props, name);
    // The root file system is read-only, and most programs count on /tmp.
    const mounts = { '/tmp': volume.emptyDir(), ...main.mounts };
    return {
      containers: { main: { image: props.image, resources, ...main, mounts } },
      scheduling: { ...scheduling, spread },
      network: { allowFrom: [] },
    };
  }
}
