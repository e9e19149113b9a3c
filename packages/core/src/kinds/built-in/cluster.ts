import { isDeepStrictEqual } from 'node:util';
import { asData, asList, type Data } from '../../values/data';
import type { BuiltInKind, RefusedChange } from '../info/kind-info';
import { ALWAYS, servicesAt } from '../info/links';
import { fixed, fixedOnceSet, fixedSpec, refusal, updatesPass, whenDeleted, type Update } from '../info/update';
import { injectedCaBundles } from './admission';

function definitionRefusals(update: Update): RefusedChange[] {
  const stored = asList(update.old('spec.versions'))
    .map(asData)
    .find(({ storage }) => storage)?.name;
  const isKept = asList(update.new('spec.versions')).some((version) => asData(version).name === stored);
  const reason = `cannot lose ${String(stored)}, in which objects are stored`;
  return [...fixed('spec.scope', 'spec.names.kind')(update), ...(isKept ? [] : [refusal('spec.versions', reason)])];
}

function quotaRefusals({ before, after }: Update): RefusedChange[] {
  const scopesOf = (quota: Data): Set<unknown> => new Set(asList(asData(quota.spec).scopes));
  return isDeepStrictEqual(scopesOf(before), scopesOf(after)) ? [] : [refusal('spec.scopes')];
}

export const cluster: readonly BuiltInKind[] = [
  {
    group: '',
    kind: 'Namespace',
    keepsName: ALWAYS,
    preexisting: ['default', 'kube-system', 'kube-public', 'kube-node-lease'],
    dataLoss: whenDeleted('everything in it, listed here or not, with the data of its claims'),
  },
  { group: '', kind: 'ResourceQuota', immutable: updatesPass(quotaRefusals) },
  {
    group: '',
    kind: 'Node',
    keepsName: ALWAYS,
    immutable: updatesPass(fixedOnceSet('spec.podCIDR', 'spec.podCIDRs', 'spec.providerID')),
  },
  {
    group: 'scheduling.k8s.io',
    kind: 'PriorityClass',
    preexisting: ['system-cluster-critical', 'system-node-critical'],
    immutable: updatesPass(fixed('value', 'preemptionPolicy')),
  },
  { group: 'node.k8s.io', kind: 'RuntimeClass', immutable: updatesPass(fixed('handler')) },
  { group: 'resource.k8s.io', kind: 'ResourceClaim', immutable: updatesPass(fixedSpec()) },
  { group: 'resource.k8s.io', kind: 'ResourceClaimTemplate', immutable: updatesPass(fixedSpec()) },
  {
    group: 'apiextensions.k8s.io',
    kind: 'CustomResourceDefinition',
    keepsName: ALWAYS,
    mentions: (object) => servicesAt(object, 'spec.conversion.webhook.clientConfig.service'),
    readyWhen: { conditions: [{ type: 'Established' }] },
    conditions: ['Established', 'NamesAccepted'],
    writtenByOthers: (object) => injectedCaBundles(object, 'spec.conversion.webhook.clientConfig'),
    immutable: updatesPass(definitionRefusals),
    dataLoss: whenDeleted('every object of its kind, in all namespaces'),
  },
  {
    group: 'apiregistration.k8s.io',
    kind: 'APIService',
    keepsName: ALWAYS,
    mentions: (object) => servicesAt(object, 'spec.service'),
    conditions: ['Available'],
    writtenByOthers: (object) => injectedCaBundles(object, 'spec'),
  },
];
