import type { KnownKind } from '../kinds/catalog';
import type { WorkloadCompanion } from './types';

interface CompanionKind {
  /** The field that asks for it. */
  readonly field: WorkloadCompanion;
  readonly kind: string;
  /** Default: the preferred version of the built-in kind. */
  readonly apiVersion?: string;
  /** Whether a workload of a kind can have one. */
  suits(workload: KnownKind): boolean;
}

const canScale = ({ replicas }: KnownKind): boolean => replicas !== undefined;
const keepsRunning = ({ builtIn, runsToCompletion }: KnownKind): boolean => builtIn || !runsToCompletion;
const getsService = ({ provides = {} }: KnownKind): boolean =>
  Object.values(provides).some(({ kind }) => kind === 'Service');

/** The objects that can come with a workload, in the order in which they are listed. */
export const WORKLOAD_COMPANIONS: readonly CompanionKind[] = [
  { field: 'headless', kind: 'Service', suits: ({ builtIn, kind }) => builtIn && kind === 'StatefulSet' },
  { field: 'expose', kind: 'Service', suits: (workload) => keepsRunning(workload) && !getsService(workload) },
  { field: 'autoscale', kind: 'HorizontalPodAutoscaler', suits: canScale },
  { field: 'keda', kind: 'ScaledObject', apiVersion: 'keda.sh/v1alpha1', suits: canScale },
  { field: 'disruption', kind: 'PodDisruptionBudget', suits: keepsRunning },
  { field: 'network', kind: 'NetworkPolicy', suits: () => true },
  { field: 'scrape', kind: 'PodMonitor', apiVersion: 'monitoring.coreos.com/v1', suits: () => true },
];

/** Whether `field` asks for a companion that this kind cannot have. */
export function isUnsuitedCompanion(field: string, workload: KnownKind): boolean {
  return WORKLOAD_COMPANIONS.find((companion) => companion.field === field)?.suits(workload) === false;
}
