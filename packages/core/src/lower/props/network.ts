import { oneOrMore, presenceOf, whenPresent, type Value } from '../../expressions';
import type * as k8s from '../../generated/types';
import type * as Public from '../../intents/types/network';
import { isData, type Data, type Pointer } from '../../values/data';
import { COMPANION, INTENT, ports } from './common';
import { anyList, extension, itemsOf, optional, partOf, struct, unchecked } from './parsers';
import type { ExtendedFields, Fields, Parser, TableOf } from './parsers';

const SERVICE_SPEC = { ports: ports('port') } satisfies TableOf<Public.ServiceSpecFields, k8s.ServiceSpec>;

export type ServiceSpecProps = ExtendedFields<typeof SERVICE_SPEC>;

export const parseService = extension('ServiceSpec', {
  ...INTENT,
  to: unchecked,
  ...SERVICE_SPEC,
} satisfies TableOf<Public.ServiceFields, k8s.ServiceSpec>);

export const parseExpose = extension(
  'ServiceSpec',
  { ...COMPANION, ...SERVICE_SPEC } satisfies TableOf<Public.Expose, k8s.ServiceSpec>,
  { replaced: { selector: "It takes the workload's `selector`. For another, use `service(...)`" } },
);

/** One entry of `allowFrom` or `allowTo`. */
export interface AllowProps {
  readonly peers: readonly unknown[];
  /** Absent for every port. */
  readonly ports: readonly unknown[] | undefined;
  readonly prop: Pointer;
}

const policyPorts = itemsOf((port): Data => (isData(port) ? port : { port }), true);

const peerOnPorts = struct({
  peer: unchecked,
  ports: (value, prop, read) => (value == null ? undefined : policyPorts(value, prop, read).map((port) => port)),
} satisfies TableOf<Public.PeerOnPorts>);

const allow: Parser<AllowProps> = (value, prop, read) => {
  const onPorts = isData(value) && ('peer' in value || 'ports' in value);
  const { peer, ports } = peerOnPorts(onPorts ? value : { peer: value }, prop, read);
  return { peers: peer == null ? [peer] : oneOrMore(peer), ports, prop };
};

/** An empty list closes a direction, and one that is left out leaves it open. */
const direction = optional((value, prop, read) => ({
  entries: itemsOf(allow)(whenPresent(value as Value), prop, read),
  isGiven: presenceOf(value as Value),
}));

const RULES = {
  allowFrom: direction,
  allowTo: direction,
} satisfies TableOf<Public.NetworkRules>;

export type NetworkRulesProps = Fields<typeof RULES>;

export const parseNetworkPolicy = extension('NetworkPolicySpec', {
  ...INTENT,
  ...RULES,
  podSelector: unchecked,
} satisfies TableOf<Public.NetworkPolicyFields, k8s.NetworkPolicySpec>);

/** A workload's `network`, which also admits those that scrape it. */
export const parseNetwork = partOf({
  network: struct({ ...COMPANION, ...RULES, allowScrapeFrom: anyList } satisfies TableOf<Public.Network>),
  scrape: unchecked,
});
