import {
  cronJob,
  customKind,
  deployment,
  existing,
  job,
  probe,
  statefulSet,
  unlessScaled,
  volume,
  type Container,
  type ContainerFields,
  type CustomKind,
  type Layer,
  type Mount,
  type Network,
  type Peer,
  type Scheduling,
  type Workload,
  type WorkloadKind,
  type WorkloadLayer,
  type WorkloadProps,
} from '@kubeloom/core';
import type { Catalogue } from './catalogue';
import type { Placement, PlatformOptions } from './options';
import type {
  RolloutProps,
  CronTaskProps,
  PatternProps,
  Rollout,
  RolloutObject,
  StatefulServiceProps,
  WebServiceProps,
} from './pattern-props';

const HOUR = 3600;
const SPREAD = { zone: 'prefer', host: 'prefer' } as const;
const ONE_AT_A_TIME = { maxUnavailable: 1 };

// A record, so that a new field of containers is a type error until it is listed.
const CONTAINER_FIELDS: Record<keyof ContainerFields, true> = {
  args: true,
  command: true,
  drain: true,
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

type StatelessProps = PatternProps<'Deployment'> & Placement & Partial<Pick<RolloutProps, 'rollout'>>;
type Stateless = Workload<'Deployment', 'main'> | Rollout;

/** What the first layer of every pattern has. */
interface Base extends Pick<WorkloadProps<'Deployment', 'main'>, 'containers' | 'expose'> {
  readonly scheduling: Scheduling;
  readonly network: Network;
}

/** The workload patterns, on one platform's sizes, pools and tiers. */
export class Patterns {
  private readonly ingress: readonly Peer[];
  private readonly scrapers: readonly Peer[];
  private readonly rollout: CustomKind<RolloutObject>;

  constructor(
    private readonly catalogue: Catalogue,
    { ingress, scrapers, definitions }: PlatformOptions,
  ) {
    this.ingress = ingress ?? ['anywhere'];
    this.scrapers = scrapers ?? [existing.namespace('monitoring')];
    this.rollout = customKind<RolloutObject>(definitions ?? [], 'argoproj.io/v1alpha1', 'Rollout');
  }

  webService(name: string, { port = 8080, health, ...props }: WebServiceProps & StatelessProps): Stateless {
    const main = {
      ports: { http: port },
      drain: true,
      readinessProbe: health === undefined ? probe.tcp('http') : probe.http(health, { port: 'http' }),
    };
    const base = this.base(name, props, main, SPREAD);
    const network = { ...base.network, allowFrom: [{ peer: this.ingress, ports: ['http'] }] };
    return this.stateless(name, { ...base, expose: { ports: { http: 80 } }, network }, props);
  }

  worker(name: string, props: StatelessProps): Stateless {
    return this.stateless(name, this.base(name, props, {}, SPREAD), props);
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
      replicas: unlessScaled(1),
      disruption: ONE_AT_A_TIME,
      headless: true,
      volumeClaimTemplates: { data: { storage: size, ...claim } },
    }).with(teamLayer(props));
  }

  private stateless(name: string, base: Base, { rollout: strategy, ...props }: StatelessProps): Stateless {
    const first = { ...base, replicas: unlessScaled(2), disruption: ONE_AT_A_TIME };
    const layer = teamLayer<'Deployment'>(props);
    if (!strategy) return deployment(name, first).with(layer);
    if (layer.strategy)
      throw new Error(`${name}: \`strategy\` is only for a Deployment. Put a Rollout's under \`rollout\`.`);
    if (!strategy.canary && !strategy.blueGreen)
      throw new Error(`${name}: \`rollout\` needs \`canary\` or \`blueGreen\`, as in \`{ canary: { steps } }\`.`);
    const { minReadySeconds, paused, progressDeadlineSeconds, revisionHistoryLimit, ...ours } = layer;
    const spec = { minReadySeconds, paused, progressDeadlineSeconds, revisionHistoryLimit, strategy };
    return this.rollout(name, first).with({ ...ours, spec } as Parameters<Rollout['with']>[0]);
  }

  private base(
    name: string,
    props: Container & Placement,
    main: Layer<Omit<ContainerFields, 'image' | 'mounts'>> & { readonly mounts?: Readonly<Record<string, Mount>> },
    spread?: Scheduling['spread'],
  ): Base {
    const { resources, scheduling } = this.catalogue.place(props, name);
    // The root file system is read-only, and most programs count on /tmp.
    const mounts = { '/tmp': volume.emptyDir(), ...main.mounts };
    return {
      containers: { main: { image: props.image, resources, ...main, mounts } },
      scheduling: { ...scheduling, spread },
      network: { allowFrom: [], allowScrapeFrom: this.scrapers },
    };
  }
}
