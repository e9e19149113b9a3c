import type { KubernetesObject } from '@kubeloom/core';
import { asData, formatPath, kindSchema, preferredSchema, valueAt, WORKLOAD_KINDS } from '@kubeloom/core/internal';
import type { Entry, Form } from './entry';
import { fitToTypes } from './fit';

const COMPANION_KINDS = ['Service', 'HorizontalPodAutoscaler', 'PodDisruptionBudget'];

/** The kinds that have a function of their own, which is the kind with a small first letter. */
const INTENT_KINDS = [
  ...WORKLOAD_KINDS,
  'ClusterRole',
  'ClusterRoleBinding',
  'ConfigMap',
  'Ingress',
  'Namespace',
  'NetworkPolicy',
  'PersistentVolumeClaim',
  'PriorityClass',
  'Role',
  'RoleBinding',
  'Secret',
  'Service',
  'ServiceAccount',
];

export const NO_INTENT: Form = { is: 'raw', reason: 'there is no intent for this kind' };

export function firstForm(object: KubernetesObject, includeSecrets = false): Form {
  const { apiVersion, kind } = object;
  if (apiVersion === 'v1' && kind === 'Secret' && !includeSecrets) return { is: 'existing' };
  if (kind === 'HTTPRoute') {
    return { is: 'raw', reason: 'httpRoute() does not have its version or all its fields; give --crds' };
  }
  const schema = preferredSchema(kind);
  if (!schema || !(INTENT_KINDS.includes(kind) || COMPANION_KINDS.includes(kind))) return NO_INTENT;
  if (schema !== kindSchema(apiVersion, kind)) {
    return { is: 'raw', reason: `it is ${apiVersion}, and the intent writes ${schema.apiVersion}` };
  }
  const misfit = fitToTypes(object, schema.type);
  if (misfit) return { is: 'raw', reason: `${formatPath(misfit, object)} does not fit Kubernetes' types` };
  return { is: COMPANION_KINDS.includes(kind) ? 'companion' : 'intent' };
}

/** The form of an object that cannot be part of a workload's intent. */
export function formAlone({ id }: Entry): Form {
  if (INTENT_KINDS.includes(id.kind)) return { is: 'intent' };
  const reason =
    id.kind === 'PodDisruptionBudget'
      ? '`disruption` needs one workload in the input with exactly this selector'
      : '`autoscale` needs its workload in the input, with no `replicas` of its own';
  return { is: 'raw', reason };
}

export function specOf({ object }: Entry, ...inner: string[]): Readonly<Record<string, unknown>> {
  return asData(valueAt(object.spec, inner));
}
