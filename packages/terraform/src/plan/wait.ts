import type { KubernetesObject } from '@kubeloom/core';
import { asData, kindSchema, valueAt } from '@kubeloom/core/internal';
import type { Wait } from '../options';
import { hasField, pointerOf } from './field-paths';
import type { Settings } from './types';

const JOB_COMPLETE: Wait = { conditions: [{ type: 'Complete' }] };

/** The conditions that a healthy object of each built-in kind comes to have. */
const CONDITIONS = new Map([
  ['Deployment', ['Available', 'Progressing']],
  ['Job', ['Complete', 'SuccessCriteriaMet']],
  ['Pod', ['PodScheduled', 'PodReadyToStartContainers', 'Initialized', 'ContainersReady', 'Ready']],
  ['HorizontalPodAutoscaler', ['AbleToScale', 'ScalingActive', 'ScalingLimited']],
  ['PodDisruptionBudget', ['DisruptionAllowed']],
  ['CustomResourceDefinition', ['Established', 'NamesAccepted']],
  ['APIService', ['Available']],
]);

const REPLICA_COUNTS = ['observedGeneration', 'replicas', 'readyReplicas', 'availableReplicas', 'updatedReplicas'];

/** The fields that it comes to have under `status`, which the schema leaves untyped. */
const STATUS_FIELDS = new Map([
  ['Deployment', REPLICA_COUNTS],
  ['StatefulSet', [...REPLICA_COUNTS, 'currentReplicas', 'currentRevision', 'updateRevision']],
  ['DaemonSet', ['observedGeneration', 'numberReady', 'numberAvailable', 'updatedNumberScheduled']],
  ['Job', ['succeeded', 'startTime', 'completionTime']],
  ['Pod', ['phase', 'podIP', 'hostIP', 'containerStatuses']],
  ['Service', ['loadBalancer']],
  ['Ingress', ['loadBalancer']],
  ['PersistentVolumeClaim', ['phase', 'capacity']],
  ['PersistentVolume', ['phase']],
]);

export function isRollingKind({ apiVersion, kind }: KubernetesObject): boolean {
  return apiVersion === 'apps/v1' && (kind === 'Deployment' || kind === 'StatefulSet' || kind === 'DaemonSet');
}

/** Why the provider would never see this object's rollout end, if so. */
export function rolloutObstacle(object: KubernetesObject): string | undefined {
  if (!isRollingKind(object)) return `a ${object.kind} has no rollout`;
  if (valueAt(object, ['spec', 'updateStrategy', 'type']) === 'OnDelete') return 'its update strategy is OnDelete';
  return asData(object.spec).paused === true ? 'it is paused' : undefined;
}

/** Whether a wait that was given for the whole bundle can ever end on this object. */
export function supportsWait(object: KubernetesObject, wait: Exclude<Wait, false>): boolean {
  if (wait === 'rollout') return rolloutObstacle(object) === undefined;
  const schema = kindSchema(object.apiVersion, object.kind);
  if (wait.conditions)
    return !!schema && wait.conditions.every(({ type }) => CONDITIONS.get(object.kind)?.includes(type));
  return Object.keys(wait.fields).every((path) => {
    const [root, field] = pointerOf(path);
    if (root !== 'status') return hasField(schema?.type, path);
    if (object.kind === 'Service' && asData(object.spec).type !== 'LoadBalancer') return false;
    return !!schema && STATUS_FIELDS.get(object.kind)?.includes(String(field));
  });
}

/** @param awaited - Whether another object is `after` this one. */
export function waitOf(object: KubernetesObject, { own, wait }: Settings, awaited: boolean): Wait {
  if (own.wait !== undefined) return own.wait;
  if (awaited && object.apiVersion === 'batch/v1' && object.kind === 'Job') return JOB_COMPLETE;
  if (awaited && object.kind === 'CustomResourceDefinition') return { conditions: [{ type: 'Established' }] };
  return wait && supportsWait(object, wait) ? wait : false;
}
