import type {
  BundleItem,
  Container,
  Definition,
  DnsRules,
  Exemption,
  k8s,
  KindInfo,
  NodeMatch,
  Peer,
  Policy,
  Rule,
  Snapshot,
  StringMap,
  WorkloadInfo,
} from '@kubeloom/core';
import type { AccessOptions, PodSecurityLevel, ReliabilityOptions, SupplyChainOptions } from '@kubeloom/policy';

/** The sizes of a platform that gives none. */
export type StandardSize = 'small' | 'medium' | 'large';
/** The pools of a platform that gives none. */
export type StandardPool = 'on-demand' | 'spot' | 'gpu' | 'arm64';
/** The tiers of a platform that gives none. */
export type StandardTier = 'critical' | 'standard' | 'batch';

/** Amounts by the name of a resource. */
export type Amounts = Readonly<Record<string, k8s.Quantity>>;

/** The requests and limits of a workload's main container. */
export type Size = Pick<k8s.ResourceRequirements, 'requests' | 'limits'>;

/** A group of nodes. */
export interface Pool {
  /** The node labels that mark it, all of which must match. Default: any node. */
  readonly labels?: Readonly<Record<string, NodeMatch>>;
  /** The taints on its nodes, which its workloads tolerate. Default: none. */
  readonly taints?: readonly Pick<k8s.Taint, 'key' | 'value' | 'effect'>[];
  /** What a main container takes here beside its size, such as one `nvidia.com/gpu`. Default: nothing. */
  readonly limits?: Amounts;
}

/** A priority, which becomes the PriorityClass `<platform>-<tier>`. */
export type Tier = Pick<k8s.PriorityClass, 'value' | 'description' | 'preemptionPolicy'>;

/** How big a workload is, where it runs and how much it matters. */
export interface Placement<S extends string = string, P extends string = string, T extends string = string> {
  /** Default: the platform's default, which is `'small'` unless it says otherwise. */
  readonly size?: S | undefined;
  /** Default: the platform's default, which is `'on-demand'` unless it says otherwise. */
  readonly pool?: P | undefined;
  /** Default: the platform's default, which is `'standard'` unless it says otherwise. */
  readonly tier?: T | undefined;
}

/** What the platform grants to one namespace. */
export interface NamespaceGrant {
  /** Over the platform's `quota`. Default: that quota. */
  readonly quota?: Amounts;
  /** The level that the cluster enforces there. Lower it for pods that are exempt. Default: the platform's `podSecurity`. */
  readonly admission?: PodSecurityLevel | 'privileged';
}

/** Native sidecars by name. */
export type Sidecars = Readonly<Record<string, Container>>;

/** What `definePlatform` takes. */
export interface PlatformOptions<S extends string = string, P extends string = string, T extends string = string> {
  /** Names the policy, and starts the name of each PriorityClass. */
  readonly name: string;
  /** Default: `small`, `medium` and `large`, none with a CPU limit. */
  readonly sizes?: Readonly<Record<S, Size>>;
  /** Default: `on-demand` and `spot` by Karpenter's label, `gpu` by NVIDIA's resource, and `arm64`. */
  readonly pools?: Readonly<Record<P, Pool>>;
  /** Default: `critical`, `standard` and `batch`. */
  readonly tiers?: Readonly<Record<T, Tier>>;
  /** For workloads that do not say. Default: `small`, `on-demand` and `standard`, which must then exist. */
  readonly defaults?: NoInfer<Placement<S, P, T>>;
  /** Where images may come from, such as `ghcr.io/acme`. The rule is locked. Default: anywhere. */
  readonly registries?: readonly string[];
  /** For every object, over a team's `commonLabels`. Default: none. */
  readonly labels?: StringMap;
  /** For every workload, which may adjust or remove them under `initContainers`. Default: none. */
  readonly sidecars?: Sidecars | ((workload: WorkloadInfo) => Sidecars | undefined);
  /** Who may call a web service that has no `network.allowFrom`, such as the gateway's namespace. Default: anyone. */
  readonly ingress?: readonly Peer[];
  /** What closed egress allows for DNS, in every bundle. Default: port 53 to any address. */
  readonly dns?: DnsRules;
  /** Who may reach the port of a pattern that has `scrape`. Default: every pod of the namespace `monitoring`. */
  readonly scrapers?: readonly Peer[];
  /** Every bundle's custom objects are checked against these. A team's `definitions` override them. Default: none. */
  readonly definitions?: readonly Definition[];
  /** Describes the company's own operators to every bundle. A team's `kinds` override these. Default: none. */
  readonly kinds?: readonly KindInfo<never>[];
  /** The cluster that every team's bundle is checked against, from `readSnapshot`. A team's overrides it. Default: none. */
  readonly snapshot?: Snapshot;
  /** The ResourceQuota of each team's namespace. Default: requests of 20 CPUs and 64Gi, and 200 pods. */
  readonly quota?: Amounts;
  /** By namespace. Default: all are alike. */
  readonly namespaces?: Readonly<Record<string, NamespaceGrant>>;
  /** More for the `cluster` bundle. Default: it holds only the PriorityClasses. */
  readonly clusterItems?: readonly BundleItem[];
  /** The level that the synth and the cluster enforce. Its rules are locked. Default: `'restricted'`. */
  readonly podSecurity?: PodSecurityLevel;
  /** Default: the pack's defaults, except that a single replica is only a warning. */
  readonly reliability?: ReliabilityOptions;
  /** Default: the pack's defaults. */
  readonly supplyChain?: Omit<SupplyChainOptions, 'registries'>;
  /** Default: the pack's defaults. */
  readonly access?: AccessOptions;
  /** The company's own, beside the four packs. Default: none. */
  readonly policies?: readonly Policy[];
  /** More rules to lock, of the packs or of `policies`. Default: only Pod Security, registries and ownership. */
  readonly lock?: readonly (string | Rule | Policy)[];
  /** These alone can excuse an object from what the platform locks. Default: none. */
  readonly exemptions?: readonly Exemption[];
}
