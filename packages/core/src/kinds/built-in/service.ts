import { asList, valueAt } from '../../values/data';
import type { BuiltInKind, RefusedChange } from '../info/kind-info';
import { fieldAt, keysAt } from '../info/links';
import { fixed, refusal, updatesPass, type Update } from '../info/update';

function serviceRefusals(update: Update): RefusedChange[] {
  const types = [update.old('spec.type'), update.new('spec.type')];
  if (types.includes('ExternalName')) return [];
  const refusals: RefusedChange[] = [];
  const [old, next] = [update.before, update.after].map(
    (service) => valueAt(service, ['spec', 'clusterIP']) ?? valueAt(service, ['spec', 'clusterIPs', 0]),
  );
  if (next !== undefined && next !== old) {
    const reason =
      old === undefined && next !== 'None' ? 'cannot differ from the address that was allocated' : 'cannot change';
    refusals.push(refusal('spec.clusterIP', reason));
  }
  // An address that is left out stays as it is, and so does having none.
  if (old === 'None' && next === undefined && types[1] !== undefined)
    refusals.push(refusal('spec.type', 'needs a cluster IP, which a headless Service can never get'));
  const [oldFamily, nextFamily] = [update.old('spec.ipFamilies'), update.new('spec.ipFamilies')].map(
    (families) => asList(families)[0],
  );
  if (oldFamily && nextFamily && oldFamily !== nextFamily && (old !== 'None' || update.new('spec.selector')))
    refusals.push({ pointer: ['spec', 'ipFamilies', 0], reason: 'is immutable' });
  if (types.every((type) => type === 'LoadBalancer')) {
    const keepsHealthPort =
      update.new('spec.healthCheckNodePort') !== undefined && update.old('spec.externalTrafficPolicy') === 'Local';
    refusals.push(...fixed('spec.loadBalancerClass', ...(keepsHealthPort ? ['spec.healthCheckNodePort'] : []))(update));
  }
  return refusals;
}

export const service: BuiltInKind = {
  group: '',
  kind: 'Service',
  selects: (object) =>
    keysAt(object, 'spec.selector').length === 0 || fieldAt(object, 'spec.type') === 'ExternalName'
      ? []
      : [{ kind: 'Pod', selector: { matchLabels: fieldAt(object, 'spec.selector') }, pointer: ['spec', 'selector'] }],
  statusFields: ['loadBalancer'],
  preexisting: ['kubernetes'],
  immutable: updatesPass(serviceRefusals),
};
