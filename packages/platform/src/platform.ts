import { bundle, pattern, type Bundle, type BundleItem, type Policy, type Workload } from '@kubeloom/core';
import { throwOnOptions, type OptionShapes } from '@kubeloom/core/adapter';
import { catalogueOf } from './catalogue';
import type { Placement, PlatformOptions, Size, StandardPool, StandardSize, StandardTier } from './options';
import type {
  CronTaskProps,
  PatternProps,
  Rollout,
  RolloutProps,
  StatefulServiceProps,
  WebServiceProps,
} from './pattern-props';
import { Patterns } from './patterns';
import { standardsOf, teamPolicyOf } from './policies';
import { teamBundle, type TeamOptions } from './team';

/**
 * A company's library. Each pattern returns an ordinary intent with one container, `main`, a writable `/tmp` and a
 * network policy. It throws for a size, pool or tier that the platform lacks. The functions can be destructured.
 */
export interface Platform<
  S extends string = StandardSize,
  P extends string = StandardPool,
  T extends string = StandardTier,
> {
  /** A web service as an Argo Rollout. */
  webService(name: string, props: WebServiceProps & Placement<S, P, T> & RolloutProps): Rollout;
  /** Two spread pods with a readiness probe and a disruption budget, behind a Service that the platform's `ingress` may call. */
  webService(name: string, props: WebServiceProps & Placement<S, P, T>): Workload<'Deployment', 'main'>;
  /** A worker as an Argo Rollout. */
  worker(name: string, props: PatternProps<'Deployment'> & Placement<S, P, T> & RolloutProps): Rollout;
  /** Two spread pods with a disruption budget, which nothing may call. */
  worker(name: string, props: PatternProps<'Deployment'> & Placement<S, P, T>): Workload<'Deployment', 'main'>;
  /** A Job that runs again whenever it changes, for at most an hour: a migration, say. */
  task(name: string, props: PatternProps<'Job'> & Placement<S, P, T>): Workload<'Job', 'main'>;
  /** A CronJob whose runs do not overlap, and last at most an hour. */
  cronTask(name: string, props: CronTaskProps & Placement<S, P, T>): Workload<'CronJob', 'main'>;
  /** One pod with a disk, behind a headless Service. Nothing may call it until `network.allowFrom` says so. */
  statefulService(name: string, props: StatefulServiceProps & Placement<S, P, T>): Workload<'StatefulSet', 'main'>;
  /** A team's bundle: its namespace, the ResourceQuota `team`, the NetworkPolicy `default-deny`, and `items`. */
  team(name: string, options: TeamOptions, items: readonly BundleItem[]): Bundle;
  /** The cluster-wide objects. The platform's own stack applies it, before any team's. */
  readonly cluster: Bundle;
  /** What `team` holds a bundle to: for a second bundle in a team's namespace, and for `kubeloom check --policy`. */
  readonly policy: Policy;
  /** Each size as a container's `resources`, for `.with()` and for other containers. */
  readonly sizes: Readonly<Record<S, Size>>;
}

const OPTIONS: Record<keyof PlatformOptions, true> = {
  name: true,
  sizes: true,
  pools: true,
  tiers: true,
  defaults: true,
  registries: true,
  labels: true,
  sidecars: true,
  ingress: true,
  dns: true,
  scrapers: true,
  definitions: true,
  kinds: true,
  snapshot: true,
  quota: true,
  namespaces: true,
  clusterItems: true,
  podSecurity: true,
  reliability: true,
  supplyChain: true,
  access: true,
  policies: true,
  lock: true,
  exemptions: true,
};

// The policy and the catalogue check their values.
const SHAPES: OptionShapes = Object.fromEntries(Object.keys(OPTIONS).map((name) => [name, ['anything', () => true]]));

/** Makes a company's library from its sizes, node pools, tiers and rules. Throws when the options are malformed. */
export function definePlatform<
  S extends string = StandardSize,
  P extends string = StandardPool,
  T extends string = StandardTier,
>(options: PlatformOptions<S, P, T>): Platform<S, P, T> {
  // Diagnostics about the tiers and the policy then point at the company's own file.
  return pattern(platformOf)({ ...options }) as Platform<S, P, T>;
}

function platformOf(options: PlatformOptions): Platform<string, string, string> {
  if (typeof options.name !== 'string' || options.name === '')
    throw new Error("A platform needs a name: write definePlatform({ name: 'acme' }).");
  throwOnOptions('definePlatform', options, SHAPES);
  const catalogue = catalogueOf(options);
  const patterns = new Patterns(catalogue, options);
  const clusterItems = [catalogue.priorityClasses, options.clusterItems];
  const { definitions, kinds } = options;
  const standards = standardsOf(options);
  const cluster = bundle(options.name, { policies: [standards], definitions, kinds }, clusterItems);
  const policy = teamPolicyOf(standards, cluster, clusterItems, catalogue);
  return Object.freeze({
    webService: pattern(patterns.webService.bind(patterns)) as Platform<string, string, string>['webService'],
    worker: pattern(patterns.worker.bind(patterns)) as Platform<string, string, string>['worker'],
    task: pattern(patterns.task.bind(patterns)),
    cronTask: pattern(patterns.cronTask.bind(patterns)),
    statefulService: pattern(patterns.statefulService.bind(patterns)),
    team: pattern(teamBundle.bind(undefined, options, policy)),
    cluster,
    policy,
    sizes: catalogue.sizes,
  });
}
