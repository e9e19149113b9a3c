import { asData, type Data } from '../values/data';
import { accessLowerings } from './access';
import { configLowerings } from './config';
import type { Context, Lowering } from './context';
import { lowerEnvPatch } from './env-patch';
import { lowerHttpRoute } from './http-route';
import { lowerIngress } from './ingress';
import { COMMON_FIELDS, lowerMetadata } from './metadata';
import { withNames } from './names';
import { networkPolicyLowerings } from './network-policy';
import { scalingLowerings } from './scaling';
import { serviceLowerings } from './services';
import { workloadLowerings } from './workloads';

/** By kind, or by companion. */
const LOWERINGS = new Map<string, Lowering>(
  Object.entries({
    ...workloadLowerings,
    ...configLowerings,
    ...serviceLowerings,
    ...scalingLowerings,
    ...networkPolicyLowerings,
    ...accessLowerings,
    Ingress: lowerIngress,
    HTTPRoute: lowerHttpRoute,
    EnvPatch: lowerEnvPatch,
  }),
);

const lowerRaw: Lowering = (props, at) => {
  at.fields(props, [...COMMON_FIELDS, 'scope'], []);
  return asData(at.node.item.intent.raw?.props);
};

const lowerUnknown: Lowering = (_props, at) =>
  at.fail('bundle/invalid-item', [], 'The intent was made by a newer kubeloom.', 'Update `@kubeloom/core` here.') ?? {};

/** The Kubernetes object of the context's node, from its item's merged `props`. */
export function lower(props: Data, at: Context): Data {
  const { id, apiVersion, companion, item } = at.node;
  const lowering = item.intent.raw ? lowerRaw : (LOWERINGS.get(companion ?? id.kind) ?? lowerUnknown);
  const { metadata, ...body } = lowering(props, at);
  return withNames({ apiVersion, kind: id.kind, metadata: lowerMetadata(props, metadata, at), ...body }, at);
}
