import type {
  Container,
  CustomWorkload,
  FieldsByKind,
  Input,
  k8s,
  Layer,
  WithInputs,
  WorkloadKind,
} from '@kubeloom/core';

/** What every pattern takes: the fields of its container `main` and those of its workload, side by side. */
export type PatternProps<K extends WorkloadKind> = Container & Layer<FieldsByKind[K]>;

/** What `webService` takes beside its size, pool and tier. */
export interface WebServiceProps extends PatternProps<'Deployment'> {
  /** Where the container listens. It is named `http`, and the Service offers it as 80. Default: 8080. */
  readonly port?: number | Input<number> | undefined;
  /** The path that answers when it is ready. Default: it is ready once the port accepts a connection. */
  readonly health?: string | Input<string> | undefined;
}

/** An Argo Rollout. For every field typed, use `rollout` from the module that `kubeloom types` writes. */
export interface RolloutObject {
  readonly apiVersion: 'argoproj.io/v1alpha1';
  readonly kind: 'Rollout';
  /** Default: what the pattern sets. */
  readonly spec?: Pick<
    k8s.DeploymentSpec,
    'minReadySeconds' | 'paused' | 'progressDeadlineSeconds' | 'revisionHistoryLimit'
  > & {
    readonly strategy?: RolloutStrategy;
  };
}

/** A Rollout's `spec.strategy`. The platform's `definitions` check it. */
export interface RolloutStrategy {
  /** Default: `blueGreen` must be given. */
  readonly canary?: Readonly<Record<string, unknown>>;
  /** Default: `canary` must be given. */
  readonly blueGreen?: Readonly<Record<string, unknown>>;
}

/** Makes a pattern an Argo Rollout in place of a Deployment. */
export interface RolloutProps {
  /** Its strategy, such as `{ canary: { steps } }`. */
  readonly rollout: RolloutStrategy;
  /** A Deployment's strategy has no place on a Rollout. Default: none. */
  readonly strategy?: never;
}

/** What a pattern with `rollout` returns. */
export type Rollout = CustomWorkload<RolloutObject, 'main'>;

/** What `cronTask` takes beside its size, pool and tier. */
export interface CronTaskProps extends PatternProps<'CronJob'> {
  readonly schedule: string | Input<string>;
}

/** The disk that each pod of a stateful service gets. None of it but `path` can change later. */
export interface Storage {
  /** Where it is mounted. */
  readonly path: string;
  /** Such as `'10Gi'`. */
  readonly size: WithInputs<k8s.Quantity>;
  /** Default: the cluster's default. */
  readonly storageClassName?: WithInputs<string | undefined>;
}

/** What `statefulService` takes beside its size, pool and tier. */
export interface StatefulServiceProps extends PatternProps<'StatefulSet'> {
  /** Where the container listens. It is named `main`. */
  readonly port: number | Input<number>;
  /** It becomes the claim template `data`. */
  readonly storage: Storage;
}
