import { asData, type Data } from '../values/data';
import { accessLowerings } from './access';
import { configLowerings } from './config';
import type { LowerContext } from './context';
import { lowerEnvPatch } from './env-patch';
import { lowerHttpRoute } from './http-route';
import { lowerIngress } from './ingress';
import { lowering, type Lowering } from './lowering';
import { lowerMetadata } from './metadata';
import { withNames } from './names';
import { networkPolicyLowerings } from './network-policy';
import { parseRaw } from './props/common';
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

const lowerRaw = lowering(parseRaw, (_props, { node }) => asData(node.item.intent.raw?.props));

const lowerUnknown: Lowering = (_props, context) =>
  context.fail(
    'bundle/invalid-item',
    [],
    'The intent was made by a newer kubeloom.',
    'Update `@kubeloom/core` here.',
  ) ?? {};

/** The Kubernetes object of the context's node, from its item's merged `props`. */
export function lower(props: Data, context: LowerContext): Data {
  const { id, apiVersion, companion, item } = context.node;
  const lowerBody = item.intent.raw ? lowerRaw : (LOWERINGS.get(companion ?? id.kind) ?? lowerUnknown);
  const { metadata, ...body } = lowerBody(props, context);
  return withNames({ apiVersion, kind: id.kind, metadata: lowerMetadata(props, metadata, context), ...body }, context);
}
