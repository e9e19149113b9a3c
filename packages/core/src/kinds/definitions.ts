import type { Data } from '../values/data';
import type { AddedKind } from './catalog';
import { fieldAt } from './info/links';

/** The kind that an object defines, if it is a CustomResourceDefinition. */
export function definedKind(object: Data): AddedKind | undefined {
  if (object.kind !== 'CustomResourceDefinition') return undefined;
  const [group, kind] = [fieldAt(object, 'spec.group'), fieldAt(object, 'spec.names.kind')];
  if (typeof group !== 'string' || typeof kind !== 'string') return undefined;
  return { group, kind, scope: fieldAt(object, 'spec.scope') === 'Cluster' ? 'cluster' : 'namespaced' };
}
