import type * as k8s from '../../generated/types';
import type { Input } from '../../inputs/types';
import type { Capability } from './capabilities';
import type { Layer, OpenList, Reference } from './common';

/** A variable's source, as `env.*` and `.key()` make it, or in Kubernetes' own shape. */
export interface EnvSource {
  readonly valueFrom: k8s.EnvVarSource;
}

/** A variable's value. Numbers and booleans become text. */
export type EnvValue = string | number | boolean | Input | EnvSource;

/** A container's port: its number, or Kubernetes' own fields. */
export type Port = number | Omit<k8s.ContainerPort, 'name'>;

/** A Kubernetes action whose port may be a name, and defaults to the container's first TCP port. */
export type WithDefaultPort<Action> = Omit<Action, 'port'> & { readonly port?: number | string };

/** A probe, as `probe.*` makes it or in Kubernetes' own shape. */
export interface Probe extends Omit<k8s.Probe, 'httpGet' | 'tcpSocket' | 'grpc'> {
  /** Sends an HTTP GET request. Set exactly one action. */
  readonly httpGet?: WithDefaultPort<k8s.HTTPGetAction>;
  /** Opens a TCP connection. Set exactly one action. */
  readonly tcpSocket?: WithDefaultPort<k8s.TCPSocketAction>;
  /** Calls the gRPC health service. Set exactly one action. */
  readonly grpc?: WithDefaultPort<k8s.GRPCAction>;
}

/** A lifecycle hook, as `hook.*` makes it or in Kubernetes' own shape. */
export interface Hook extends Omit<k8s.LifecycleHandler, 'httpGet' | 'tcpSocket'> {
  /** Sends an HTTP GET request. Set exactly one action. */
  readonly httpGet?: WithDefaultPort<k8s.HTTPGetAction>;
  /** Opens a TCP connection. Set exactly one action. */
  readonly tcpSocket?: WithDefaultPort<k8s.TCPSocketAction>;
}

/** A container's hooks. */
export interface Lifecycle extends Omit<k8s.Lifecycle, 'postStart' | 'preStop'> {
  /** Runs once the container has started. Default: none. */
  readonly postStart?: Hook;
  /** Runs before the container is signalled to stop. Default: none. */
  readonly preStop?: Hook;
}

/** What a volume holds: a ConfigMap, Secret or claim, what `volume.*` makes, or any Kubernetes volume source. */
export type VolumeSource = Reference<'ConfigMap' | 'Secret' | 'PersistentVolumeClaim'> | Omit<k8s.Volume, 'name'>;

/** A mount with options. */
export interface MountOptions extends Omit<k8s.VolumeMount, 'name' | 'mountPath'> {
  /** The name of one of the workload's `volumes` or claim templates, or a source, for which a volume is added. */
  readonly volume: string | VolumeSource;
}

/** What is mounted at a path. */
export type Mount = VolumeSource | MountOptions;

/** Kubernetes' container security context, with capabilities typed. */
export interface SecurityContext extends Omit<k8s.SecurityContext, 'capabilities'> {
  /** Container runtimes take lower case too, though Pod Security does not. Default: the `restricted` profile drops all. */
  readonly capabilities?: {
    readonly add?: readonly (Capability | Lowercase<Capability>)[];
    readonly drop?: readonly (Capability | Lowercase<Capability>)[];
  };
}

type Rewritten = 'name' | 'ports' | 'env' | 'envFrom' | 'volumeMounts' | 'lifecycle' | 'securityContext';

/** Every field of a Kubernetes container, with named lists as maps. */
export interface ContainerFields extends Omit<k8s.Container, Rewritten | `${string}Probe`> {
  /** By name, or as a list when some have no name. Default: none. */
  readonly ports?: Readonly<Record<string, Port>> | readonly (number | k8s.ContainerPort)[];
  /** By name, in order of declaration. An input may be a map, or Kubernetes' own list. Default: none. */
  readonly env?: Readonly<Record<string, EnvValue>> | OpenList<k8s.EnvVar>;
  /** `'declared'` keeps the order as written. Default: a variable moves ahead of those that use `$(ITS_NAME)`. */
  readonly envOrder?: 'sorted' | 'declared';
  /** ConfigMaps and Secrets whose every key becomes a variable; `env.from` adds a prefix. Default: none. */
  readonly envFrom?: readonly (Reference<'ConfigMap' | 'Secret'> | k8s.EnvFromSource)[];
  /** What to mount, by mount path. An input is Kubernetes' own list of `volumeMounts`. Default: none. */
  readonly mounts?: Readonly<Record<string, Mount>> | OpenList<k8s.VolumeMount>;
  /** Default: the container is ready once it runs. */
  readonly readinessProbe?: Probe;
  /** Default: the container is restarted only when it exits. */
  readonly livenessProbe?: Probe;
  /** Default: the other probes begin at once. */
  readonly startupProbe?: Probe;
  /** Default: no hooks. */
  readonly lifecycle?: Lifecycle;
  /**
   * Unless it has a `preStop`, it serves for 5 more seconds when its pod ends, while Services stop sending it traffic.
   * Default: it is told to stop at once.
   */
  readonly drain?: boolean;
  /** Default: what the profile sets. */
  readonly securityContext?: SecurityContext;
}

/** A container. In `initContainers`, `restartPolicy: 'Always'` makes it a native sidecar. */
export interface Container extends Layer<Omit<ContainerFields, 'image'>> {
  readonly image: string | Input<string>;
}
