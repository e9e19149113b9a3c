import { isDeepStrictEqual } from 'node:util';
import { asData, asList, valueAt, type Data } from '@kubeloom/core/internal';
import { groupKindOf } from '../input/identity';
import { claimRefusals, volumeRefusals } from './immutable-storage';
import { jobRefusals, podRefusals } from './immutable-pods';
import { fixed, fixedOnceSet, fixedSpec, immutable, type Refusal, type Rule } from './refusal';
import type { Update } from './update';

const frozenContent: Rule = (update) =>
  update.old('immutable') === true
    ? fixed(
        'data',
        'binaryData',
        'immutable',
      )(update).map(({ path }) => ({ path, reason: 'cannot change once `immutable` is set' }))
    : [];

function serviceRefusals(update: Update): Refusal[] {
  const types = [update.old('spec.type'), update.new('spec.type')];
  if (types.includes('ExternalName')) return [];
  const refusals: Refusal[] = [];
  const [old, next] = [update.before, update.after].map(
    (service) => valueAt(service, ['spec', 'clusterIP']) ?? valueAt(service, ['spec', 'clusterIPs', 0]),
  );
  if (next !== undefined && next !== old) {
    const reason =
      old === undefined && next !== 'None' ? 'cannot differ from the address that was allocated' : 'cannot change';
    refusals.push({ path: 'spec.clusterIP', reason });
  }
  // An address that is left out stays as it is, and so does having none.
  if (old === 'None' && next === undefined && types[1] !== undefined)
    refusals.push({ path: 'spec.type', reason: 'needs a cluster IP, which a headless Service can never get' });
  const [oldFamily, nextFamily] = [update.old('spec.ipFamilies'), update.new('spec.ipFamilies')].map(
    (families) => asList(families)[0],
  );
  if (oldFamily && nextFamily && oldFamily !== nextFamily && (old !== 'None' || update.new('spec.selector')))
    refusals.push(immutable('spec.ipFamilies[0]'));
  if (types.every((type) => type === 'LoadBalancer')) {
    const keepsHealthPort =
      update.new('spec.healthCheckNodePort') !== undefined && update.old('spec.externalTrafficPolicy') === 'Local';
    refusals.push(...fixed('spec.loadBalancerClass', ...(keepsHealthPort ? ['spec.healthCheckNodePort'] : []))(update));
  }
  return refusals;
}

function definitionRefusals(update: Update): Refusal[] {
  const stored = asList(update.old('spec.versions'))
    .map(asData)
    .find(({ storage }) => storage)?.name;
  const isKept = asList(update.new('spec.versions')).some((version) => asData(version).name === stored);
  const reason = `cannot lose ${String(stored)}, in which objects are stored`;
  return [...fixed('spec.scope', 'spec.names.kind')(update), ...(isKept ? [] : [{ path: 'spec.versions', reason }])];
}

function quotaRefusals({ before, after }: Update): Refusal[] {
  const scopesOf = (quota: Data): Set<unknown> => new Set(asList(asData(quota.spec).scopes));
  return isDeepStrictEqual(scopesOf(before), scopesOf(after)) ? [] : [immutable('spec.scopes')];
}

/** What the server's update validation holds still, by `group/Kind`. */
const RULES = new Map<string, Rule>([
  ['apps/Deployment', fixed('spec.selector')],
  ['apps/ReplicaSet', fixed('spec.selector')],
  ['apps/DaemonSet', fixed('spec.selector')],
  [
    'apps/StatefulSet',
    fixed('spec.selector', 'spec.serviceName', 'spec.podManagementPolicy', 'spec.volumeClaimTemplates'),
  ],
  ['apps/ControllerRevision', fixed('data')],
  ['batch/Job', jobRefusals],
  ['/Pod', podRefusals],
  ['/Service', serviceRefusals],
  ['/ConfigMap', frozenContent],
  ['/Secret', (update) => [...fixed('type')(update), ...frozenContent(update)]],
  ['/PersistentVolumeClaim', claimRefusals],
  ['/PersistentVolume', volumeRefusals],
  ['/ResourceQuota', quotaRefusals],
  ['/Node', fixedOnceSet('spec.podCIDR', 'spec.podCIDRs', 'spec.providerID')],
  ['rbac.authorization.k8s.io/RoleBinding', fixed('roleRef')],
  ['rbac.authorization.k8s.io/ClusterRoleBinding', fixed('roleRef')],
  ['scheduling.k8s.io/PriorityClass', fixed('value', 'preemptionPolicy')],
  ['node.k8s.io/RuntimeClass', fixed('handler')],
  ['networking.k8s.io/IngressClass', fixed('spec.controller')],
  ['networking.k8s.io/IPAddress', fixed('spec.parentRef')],
  ['discovery.k8s.io/EndpointSlice', fixed('addressType')],
  ['storage.k8s.io/StorageClass', fixed('provisioner', 'parameters', 'reclaimPolicy', 'volumeBindingMode')],
  ['storage.k8s.io/VolumeAttributesClass', fixed('driverName', 'parameters')],
  ['storage.k8s.io/CSIDriver', fixed('spec.attachRequired', 'spec.volumeLifecycleModes')],
  ['storage.k8s.io/CSIStorageCapacity', fixed('nodeTopology', 'storageClassName')],
  ['storage.k8s.io/VolumeAttachment', fixedSpec()],
  ['resource.k8s.io/ResourceClaim', fixedSpec()],
  ['resource.k8s.io/ResourceClaimTemplate', fixedSpec()],
  ['apiextensions.k8s.io/CustomResourceDefinition', definitionRefusals],
]);

/** Why the server will refuse this update, if it will. */
export function refusalsOf(update: Update): Refusal[] {
  return RULES.get(groupKindOf(update.after))?.(update) ?? [];
}
