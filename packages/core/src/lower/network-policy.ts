import { show } from '../diagnostics/wording';
import type * as k8s from '../generated/types';
import { isIntent, isReference } from '../intents/intent';
import { WORKLOAD_KINDS } from '../intents/merge-rules';
import { workloadPorts } from '../intents/ports';
import { ownProps } from '../intents/service-address';
import type { Target } from '../resolve/directory';
import { nameOf } from '../resolve/reader';
import { asData, asList, isData, valueAt, type Data, type Pointer } from '../values/data';
import type { LowerContext } from './context';
import { companionLowering, lowering, type Draft } from './lowering';
import { parseNetwork, parseNetworkPolicy, type AllowProps, type NetworkRulesProps } from './props/network';
import { peerNamespace, podsOf, podsOfTarget, requiredSelector } from './selector';

const PEER_KINDS = [...WORKLOAD_KINDS, 'Service', 'Namespace'];

// To any address: a cluster's resolver may be a pod, a node-local cache or something outside it.
const DNS = {
  ports: [
    { port: 53, protocol: 'UDP' },
    { port: 53, protocol: 'TCP' },
  ],
};

const namespaceSelector = (name: string): Data => ({ matchLabels: { 'kubernetes.io/metadata.name': name } });

const INGRESS = { ours: 'allowFrom', theirs: 'ingress', type: 'Ingress', peers: 'from', last: [] } as const;
const EGRESS = { ours: 'allowTo', theirs: 'egress', type: 'Egress', peers: 'to', last: [DNS] } as const;

function policySpec(
  props: NetworkRulesProps,
  own: Data,
  podSelector: unknown,
  context: LowerContext,
): Draft<k8s.NetworkPolicySpec> {
  const [ingress, egress] = [INGRESS, EGRESS].map(({ ours, theirs, type, peers, last }) => {
    const entries = props[ours];
    if (!entries) return own[theirs];
    if (Array.isArray(own.policyTypes) && !own.policyTypes.includes(type)) {
      const message = `\`${ours}\` has no effect, as \`policyTypes\` lacks "${type}".`;
      context.fail('schema/conflicting-fields', [...props.prop, 'policyTypes'], message, 'Leave `policyTypes` out.');
    }
    const rules = entries.flatMap((entry) => rule(entry, peers, podSelector, context));
    return [...context.list(own[theirs], [...props.prop, theirs]), ...rules, ...last];
  });
  // Left to the server, a policy that speaks only of egress would close ingress too.
  const closed = [ingress === undefined ? [] : INGRESS.type, egress === undefined ? [] : EGRESS.type].flat();
  const saysOurs = props.allowFrom ?? props.allowTo;
  return { podSelector, ...own, policyTypes: own.policyTypes ?? (saysOurs && closed), ingress, egress };
}

function rule(entry: AllowProps, peersField: 'from' | 'to', self: unknown, context: LowerContext): Data[] {
  const { peers: given, ports = [], prop } = entry;
  const peers = given.flatMap((each) => (each === 'anywhere' ? [] : (peer(each, self, prop, context) ?? [])));
  // To Kubernetes an empty list means "all", so an entry that allows nothing must leave no rule.
  if (entry.ports?.length === 0) return [];
  if (peersField === 'to' && ports.length > 0) for (const each of given) checkServicePorts(each, ports, prop, context);
  if (given.includes('anywhere')) return [{ ports }];
  return peers.length > 0 ? [{ [peersField]: peers, ports }] : [];
}

/** A policy sees a connection after the Service has rewritten it, so it must allow the pods' port. */
function checkServicePorts(given: unknown, allowed: readonly Data[], prop: Pointer, context: LowerContext): void {
  if (!isReference(given)) return;
  const { directory } = context.bundle;
  const { node } = directory.follow(given, context.owner.namespace);
  const services = node ? [node, ...directory.companionsOf(node)].filter(({ id }) => id.kind === 'Service') : [];
  const workload = isReference(node?.item.props.to)
    ? directory.follow(node.item.props.to, node.id.namespace).node
    : node;
  const declared = workloadPorts(workload?.item.props ?? {});
  const allows = (port: unknown): boolean => allowed.some((each) => each.port === port || each.endPort !== undefined);
  for (const service of services) {
    for (const { port, targetPort } of asList(valueAt(context.bundle.finalObject(service), ['spec', 'ports'])).map(
      asData,
    )) {
      const number = declared.find(({ name }) => name === targetPort)?.containerPort ?? targetPort;
      if (typeof number !== 'number' || !allows(port) || allows(number) || allows(targetPort)) continue;
      if (declared.some(({ containerPort }) => containerPort === port)) continue;
      const message = `${show(port)} is a port of ${nameOf(service.id)}, and a policy sees the pods' port, which is ${number}.`;
      context.fail('network/service-port', [...prop, 'ports'], message, `Allow ${show(targetPort)}.`);
    }
  }
}

function peer(given: unknown, self: unknown, prop: Pointer, context: LowerContext): Data | undefined {
  if (given === 'self') return { podSelector: self };
  if (isData(given)) return given;
  if (!isReference(given))
    return context.expected("a workload, a Service, a Namespace, 'self', 'anywhere' or a Kubernetes peer", given, prop);
  const target = context.follow(given, PEER_KINDS, prop);
  if (!target) return undefined;
  if (target.id.kind === 'Namespace') return { namespaceSelector: namespaceSelector(target.id.name) };
  const podSelector =
    target.id.kind === 'Service'
      ? podsBehind(target, prop, context)
      : requiredSelector(podsOfTarget(target, prop, context), prop, context);
  const namespace = peerNamespace(target, prop, context);
  return (
    podSelector && {
      podSelector,
      namespaceSelector: namespace === undefined ? undefined : namespaceSelector(namespace),
    }
  );
}

function podsBehind({ id, node, existing }: Target, prop: Pointer, context: LowerContext): Data | undefined {
  const described = existing?.describedBy && ownProps(existing.describedBy);
  if (isReference(described?.to)) {
    const { kind, name, describedBy } = described.to;
    const workload = { ...described.to, describedBy: isIntent(described.to) ? described.to : describedBy };
    return requiredSelector(
      podsOfTarget({ id: { ...id, kind, name }, existing: workload }, prop, context),
      prop,
      context,
    );
  }
  const matchLabels = node ? valueAt(context.bundle.finalObject(node), ['spec', 'selector']) : described?.selector;
  if (isData(matchLabels)) return { matchLabels };
  if (!node && !existing) return undefined;
  return context.fail(
    'reference/no-selector',
    prop,
    `The pods behind ${nameOf(id)} are not known.`,
    'Name the workload in place of its Service.',
  );
}

export const networkPolicyLowerings = {
  NetworkPolicy: lowering(parseNetworkPolicy, (props, context) => {
    const prop = ['podSelector'];
    const given = props.podSelector ?? {};
    const podSelector = isReference(given)
      ? requiredSelector(podsOf(given, 'nearby', prop, context), prop, context)
      : given;
    return { spec: policySpec(props, props.rest, podSelector, context) };
  }),

  network: companionLowering('network', parseNetwork, (props, pods, context) =>
    policySpec(props, {}, requiredSelector(pods, props.prop, context), context),
  ),
};
