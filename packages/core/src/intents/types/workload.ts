import type * as k8s from '../../generated/types';
import type { Input } from '../../inputs/types';
import type { KubernetesObject } from '../../values/objects';
import type { PullSecret } from './access';
import type { CompanionFields, IntentFields, Labelled, Layer, OpenList, Reference, StringMap } from './common';
import type { ClaimSpecFields } from './config';
import type { Container, ContainerFields, VolumeSource } from './container';
import type { Addressable, Expose, Network } from './network';
import type { Scheduling, Selectable, WorkloadKind } from './scheduling';

/**
 * `'restricted'` meets the Pod Security Standard of that name, makes root file systems read-only, and mounts no token
 * unless a service account is given. `'none'` sets nothing.
 */
export type Profile = 'restricted' | 'none';

/** The metadata of a template. */
export interface TemplateFields {
  /** Default: none, beyond the selector's on a pod. */
  readonly labels?: StringMap;
  /** Default: none. */
  readonly annotations?: StringMap;
  /** The rest of the template's metadata. Default: none. */
  readonly metadata?: Omit<k8s.ObjectMeta, 'labels' | 'annotations'>;
}

/** The rest of the pod template. */
export interface PodTemplateFields
  extends TemplateFields, Omit<k8s.PodSpec, 'containers' | 'initContainers' | 'volumes' | 'imagePullSecrets'> {
  /** Default: those of the service account. */
  readonly imagePullSecrets?: readonly PullSecret[];
}

/** The HorizontalPodAutoscaler that comes with a workload. It takes the place of `replicas`. */
export interface Autoscale
  extends Pick<k8s.HorizontalPodAutoscalerSpec, 'metrics' | 'behavior'>, CompanionFields<k8s.HorizontalPodAutoscaler> {
  /** Default: 1. */
  readonly min?: number;
  /** The maximum number of replicas. Required, in any layer. */
  readonly max: number;
  /** The target CPU utilization, as a percentage of the request. Default, with no other metric: 80. */
  readonly cpuPercent?: number;
  /** The target memory utilization, as a percentage of the request. Default: none. */
  readonly memoryPercent?: number;
}

/** One source of events, as KEDA has it. */
export interface KedaTrigger {
  /** The scaler, such as `'aws-sqs-queue'`. */
  readonly type: string;
  /** That scaler's own settings. */
  readonly metadata: StringMap;
  /** Default: it has no name. */
  readonly name?: string;
  /** A TriggerAuthentication or ClusterTriggerAuthentication. Default: none. */
  readonly authenticationRef?: Reference | { readonly name: string; readonly kind?: string };
  /** Default: `'AverageValue'`. */
  readonly metricType?: 'AverageValue' | 'Value' | 'Utilization';
  /** Default: false. */
  readonly useCachedMetrics?: boolean;
}

/** The KEDA ScaledObject that comes with a workload. It takes the place of `replicas`. Set its other fields by `patch`. */
export interface Keda extends CompanionFields<KubernetesObject> {
  /** What to scale on. Required, in any layer. */
  readonly triggers: readonly KedaTrigger[];
  /** Default: 0. */
  readonly min?: number;
  /** Default: 100. */
  readonly max?: number;
  /** How often KEDA checks the triggers, in seconds. Default: 30. */
  readonly pollingInterval?: number;
  /** Seconds from the last event until it scales to zero. Default: 300. */
  readonly cooldownPeriod?: number;
}

/** What a workload whose replicas can be set takes. */
export interface Scalable {
  /** A HorizontalPodAutoscaler. Default: none. */
  readonly autoscale?: Autoscale;
  /** A ScaledObject, for a cluster that has KEDA. Default: none. */
  readonly keda?: Keda;
}

/** The Prometheus Operator's PodMonitor that comes with a workload. Set its other fields by `patch`. */
export interface Scrape extends CompanionFields<KubernetesObject> {
  /** A container's port, by name or number. Default: the one named `metrics`, or else the first. */
  readonly port?: string | number;
  /** Default: `/metrics`. */
  readonly path?: string;
  /** Default: `'http'`. */
  readonly scheme?: 'http' | 'https';
  /** Such as `'30s'`. Default: Prometheus' own. */
  readonly interval?: string;
  /** Default: Prometheus' own. */
  readonly scrapeTimeout?: string;
}

/** The PodDisruptionBudget that comes with a workload. */
export interface Disruption
  extends Omit<k8s.PodDisruptionBudgetSpec, 'selector'>, CompanionFields<k8s.PodDisruptionBudget> {}

/** What every workload takes beside its containers. */
export interface WorkloadFields<T> extends IntentFields<T> {
  /** Default: the bundle's, which is `'restricted'` unless it says otherwise. */
  readonly profile?: Profile;
  /** By name, in the order that they run. A default sidecar's name adjusts that sidecar. Default: none. */
  readonly initContainers?: Readonly<Record<string, ContainerFields>> | OpenList<k8s.Container>;
  /** By name. They stay even when nothing mounts them. Default: only those that `mounts` add. */
  readonly volumes?: Readonly<Record<string, VolumeSource>> | OpenList<k8s.Volume>;
  /** Default: the namespace's `default`, with no token mounted under the `restricted` profile. */
  readonly serviceAccount?: Reference<'ServiceAccount'> | string;
  /**
   * Labels, which the pods also get, or a full selector. A Job, CronJob or Pod has them as pod labels only, and none
   * with `null`. Default: `app.kubernetes.io/name` and `kubeloom/kind`.
   */
  readonly selector?: StringMap | k8s.LabelSelector;
  /** Default: any node. */
  readonly scheduling?: Scheduling;
  /** The rest of the pod template. Default: what the profile sets. */
  readonly pod?: PodTemplateFields;
  /** A Service; `true` exposes every container port. Default: none. */
  readonly expose?: Expose | boolean;
  /** A PodDisruptionBudget. Default: none. */
  readonly disruption?: Disruption;
  /** A NetworkPolicy for these pods alone. Default: none. */
  readonly network?: Network;
  /** A PodMonitor, for a cluster that has the Prometheus Operator; `true` takes every default. Default: none. */
  readonly scrape?: Scrape | boolean;
}

/** A controller's own spec, without the selector and the pod template. */
export type ControllerFields<Spec> = Omit<Spec, 'selector' | 'template'>;

/** What `deployment` takes. */
export interface DeploymentFields
  extends WorkloadFields<k8s.Deployment>, ControllerFields<k8s.DeploymentSpec>, Scalable {}

/** A claim that each pod of a StatefulSet gets for itself. */
export interface ClaimTemplate extends ClaimSpecFields, TemplateFields {}

/** What `statefulSet` takes. */
export interface StatefulSetFields
  extends
    WorkloadFields<k8s.StatefulSet>,
    Omit<ControllerFields<k8s.StatefulSetSpec>, 'volumeClaimTemplates' | 'serviceName'>,
    Scalable {
  /** By name; mount one as `{ volume: name }`. Default: none. */
  readonly volumeClaimTemplates?: Readonly<Record<string, ClaimTemplate>>;
  /** A headless Service that gives each pod a DNS name. With `expose` too, one of the two needs a `name`. Default: none. */
  readonly headless?: Omit<Expose, 'clusterIP' | 'clusterIPs' | 'type'> | boolean;
  /** Default: the `headless` Service, if there is one. It cannot be changed later. */
  readonly serviceName?: Reference<'Service'> | string;
}

/** What `daemonSet` takes. */
export interface DaemonSetFields extends WorkloadFields<k8s.DaemonSet>, ControllerFields<k8s.DaemonSetSpec> {}

/** What `job` takes. The default `pod.restartPolicy` is `'Never'`. */
export interface JobFields extends WorkloadFields<k8s.Job>, ControllerFields<k8s.JobSpec> {
  /** `'onChange'` ends the name with a hash of the spec, so that each change runs as a new Job. Default: it runs once. */
  readonly rerun?: 'onChange' | 'never';
}

/** The Jobs that a CronJob makes. */
export interface JobTemplateFields extends TemplateFields, ControllerFields<k8s.JobSpec> {}

/** What `cronJob` takes. The default `pod.restartPolicy` is `'Never'`. */
export interface CronJobFields extends WorkloadFields<k8s.CronJob>, Omit<k8s.CronJobSpec, 'jobTemplate'> {
  /** Default: Kubernetes' defaults for a Job. */
  readonly job?: JobTemplateFields;
}

/** The fields of each kind of workload. */
export interface FieldsByKind {
  readonly Deployment: DeploymentFields;
  readonly StatefulSet: StatefulSetFields;
  readonly DaemonSet: DaemonSetFields;
  readonly Job: JobFields;
  readonly CronJob: CronJobFields;
  readonly Pod: WorkloadFields<k8s.Pod>;
}

/** The first layer of a workload whose containers are named `N`. */
export type WorkloadProps<K extends WorkloadKind, N extends string = string> = Layer<FieldsByKind[K]> & {
  /** By name, in order. */
  readonly containers: Readonly<Record<N, Container>>;
};

/** A further layer of a workload whose containers are named `N`. */
export type WorkloadLayer<K extends WorkloadKind, N extends string = string> = Layer<FieldsByKind[K]> & {
  /** Default: they stay as they are. */
  readonly containers?: { readonly [Name in N]?: Layer<ContainerFields> | null | undefined };
};

/** A workload whose containers are named `N`. Its `url` is that of its own `expose`. */
export interface Workload<K extends WorkloadKind = WorkloadKind, N extends string = string>
  extends Reference<K>, Addressable, Labelled, Selectable {
  /**
   * A new intent with one more layer on top. An unknown container name does not compile; to add a container on
   * purpose, name it: `web.with<'proxy'>({ containers: { proxy: { image } } })`.
   */
  with<Added extends string = never>(
    layer: WorkloadLayer<K, N | NoInfer<Added>> | Input<WorkloadLayer<K, N | NoInfer<Added>> | undefined>,
  ): Workload<K, N | NoInfer<Added>>;
}
