import { intentMaker } from './intent';
import { captureSite } from '../diagnostics/location';
import type { Intent, Reference } from './types/common';
import type { Props } from './types/config';
import type { ContainerFields } from './types/container';

/** What `envPatch` takes. */
export interface EnvPatchFields extends Pick<ContainerFields, 'env' | 'envOrder'> {
  /** The container to change. Default: `initContainer` must be given. */
  readonly container?: string;
  /** The init container to change. Default: `container` must be given. */
  readonly initContainer?: string;
  /** Lets Terraform take over variables that another manager owns; `kubectl patch` always does. Default: a conflict fails. */
  readonly force?: boolean;
  /** The server-side apply field manager. Never change it once applied. Default: `kubeloom-<name>`. */
  readonly fieldManager?: string;
  /** Objects to apply first. Default: only the bundle's ConfigMaps and Secrets that it reads. */
  readonly after?: readonly Reference[];
}

const maker = intentMaker();

/** Sets variables on an `existing` workload that someone else owns, and touches nothing else of it. */
export function envPatch(
  name: string,
  target: Reference<'Deployment' | 'StatefulSet' | 'DaemonSet' | 'CronJob' | 'ReplicaSet' | 'ReplicationController'>,
  props: Props<EnvPatchFields, 'env'>,
): Intent<'EnvPatch', EnvPatchFields> {
  return maker({ kind: 'EnvPatch', name, target }, props, captureSite(envPatch));
}
