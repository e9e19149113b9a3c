import type * as k8s from '../generated/types';
import { merge } from '../intents/merge';
import { valueAt, type Data } from '../values/data';
import type { LowerContext } from './context';
import { lowering, type Draft } from './lowering';
import {
  parseClaim,
  parseConfigMap,
  parseNamespace,
  parsePriorityClass,
  parseSecret,
  type ClaimSpecProps,
} from './props/config';

export function lowerClaimSpec(
  { storage, rest, prop }: ClaimSpecProps,
  context: LowerContext,
): Draft<k8s.PersistentVolumeClaimSpec> {
  if (storage !== undefined && valueAt(rest, ['resources', 'requests', 'storage']) !== undefined) {
    const message = 'The size is also in `resources.requests`.';
    context.fail('schema/conflicting-fields', [...prop, 'storage'], message, 'Give it in one of the two.');
  }
  const resources = storage === undefined ? rest.resources : merge(rest.resources, { requests: { storage } });
  return { accessModes: ['ReadWriteOnce'], ...rest, resources };
}

/** For a kind that has no spec: its props are its own top-level fields. */
const asGiven = ({ rest }: { readonly rest: Data }): Data => rest;

export const configLowerings = {
  ConfigMap: lowering(parseConfigMap, asGiven),
  Secret: lowering(parseSecret, asGiven),
  Namespace: lowering(parseNamespace, asGiven),
  PriorityClass: lowering(parsePriorityClass, asGiven),
  PersistentVolumeClaim: lowering(parseClaim, (props, context) => ({ spec: lowerClaimSpec(props, context) })),
};
