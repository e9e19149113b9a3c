import { withTokenTrees } from '../expressions';
import type { Node } from '../resolve/types';
import { asData, type Data } from '../values/data';
import { accessLowerings } from './access';
import { configLowerings } from './config';
import type { LowerContext } from './context';
import { lowerCustom, lowerCustomWorkload } from './custom';
import { lowerEnvPatch } from './env-patch';
import { lowerHttpRoute } from './http-route';
import { lowerIngress } from './ingress';
import { lowering, type Lowering } from './lowering';
import { lowerMetadata } from './metadata';
import { withNames } from './names';
import { networkPolicyLowerings } from './network-policy';
import { parseRaw } from './props/common';
import { scalingLowerings } from './scaling';
import { lowerScrape } from './scrape';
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
    scrape: lowerScrape,
    Ingress: lowerIngress,
    HTTPRoute: lowerHttpRoute,
    EnvPatch: lowerEnvPatch,
  }),
);

const lowerRaw = lowering(parseRaw, (_props, { node, bundle }) =>
  asData(withTokenTrees(node.item.intent.raw?.props, bundle.tokens)),
);

function loweringOf({ id, companion, item }: Node): Lowering {
  if (item.intent.raw) return lowerRaw;
  if (item.intent.custom && !companion) return item.isWorkload ? lowerCustomWorkload : lowerCustom;
  return LOWERINGS.get(companion ?? id.kind) as Lowering;
}

/** The Kubernetes object of the context's node, from its item's merged `props`. */
export function lower(props: Data, context: LowerContext): Data {
  const { id, apiVersion } = context.node;
  const { metadata, ...body } = loweringOf(context.node)(props, context);
  return withNames({ apiVersion, kind: id.kind, metadata: lowerMetadata(props, metadata, context), ...body }, context);
}
