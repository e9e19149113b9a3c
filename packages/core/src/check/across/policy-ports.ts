import { titleOf } from '../../diagnostics/title';
import { didYouMean, listOf, show } from '../../diagnostics/wording';
import { selectsAll } from '../../pods/selectors';
import type { Connections } from '../../relations/connections/follow';
import { resolvePort, type Port } from '../../relations/connections/ports';
import {
  isNetworkPolicy,
  mayCarry,
  readRules,
  type NetworkRule,
  type RulePort,
} from '../../relations/connections/rules';
import type { Subject } from '../../relations/subject';
import type { Labelled } from '../../relations/types';
import { valueAt } from '../../values/data';
import { describeTraffic } from './network-advice';
import type { World } from './world';

type Said = readonly [code: 'network/service-port' | 'network/unknown-port', message: string, fix: string];

/** The ports in network rules are those of the receiving pods. Returns the policies that it has reported. */
export function policyPortsExist(world: World, connections: Connections): Set<Subject> {
  const faulty = new Set<Subject>();
  for (const selection of world.relations.selects.all) {
    const { from: policy } = selection;
    if (!isNetworkPolicy(policy)) continue;
    const { at, object } = world.of(policy);
    for (const direction of ['ingress', 'egress'] as const) {
      const rules = readRules(policy, direction) ?? [];
      for (const rule of rules) {
        if (rule.ports.length === 0) continue;
        const groups =
          direction === 'egress'
            ? rule.peers.map((peer) => connections.podsOfPeer(peer, policy))
            : [selectsAll(selection.selector) ? [] : selection.selected];
        // With a receiver that is not listed, any port may be meant for that one.
        if (groups.length === 0 || groups.some(({ length }) => length === 0)) continue;
        rule.ports.forEach((port, index) => {
          const pointer = [...rule.pointer, 'ports', index, 'port'];
          const said = valueAt(object, pointer) !== null && judge(port, rule, groups.flat(), connections, world);
          if (!said) return;
          faulty.add(policy);
          at.report(...said, ...pointer);
        });
      }
    }
  }
  return faulty;
}

function judge(
  { port, endPort, protocol }: RulePort,
  rule: NetworkRule,
  receivers: readonly Labelled[],
  connections: Connections,
  world: World,
): Said | undefined {
  const lists = receivers.map((pods) => connections.policies.portsOf(pods));
  if (port === undefined || endPort !== undefined || !protocol || lists.includes(undefined)) return undefined;
  const declared = lists.flat() as Port[];
  const namesakes = declared.filter((own) => own.name === port || own.port === port);
  if (namesakes.some((own) => own.protocol === protocol)) return undefined;
  const isAllowed = (own: Port): boolean => mayCarry(rule, own, declared);
  const whose = titleOf((receivers[0] as Labelled).subject.id);

  const [other] = namesakes;
  if (other) {
    // A resolver answers on both protocols, and often declares one.
    if (namesakes.some(isAllowed)) return undefined;
    const message = `The rule allows ${show(port)} for ${protocol}, but that port of ${whose} is ${other.protocol}.`;
    return ['network/unknown-port', message, `Set protocol to "${other.protocol}".`];
  }
  for (const { from } of receivers.flatMap(({ subject }) => world.relations.selects.to(subject))) {
    const own = connections.service(from.id)?.ports?.find((each) => each.port === port || each.name === port);
    const target = own && resolvePort(own.targetPort, own.protocol, declared);
    if (!target) continue;
    if (target.port === port || isAllowed(target)) return undefined;
    const message = `${show(port)} is a port of ${titleOf(from.id)}, but a NetworkPolicy matches the pods' port, which is ${target.port}.`;
    return ['network/service-port', message, `Allow ${show(own.targetPort)}.`];
  }
  if (typeof port === 'number') return undefined;
  const names = declared.flatMap(({ name }) => name ?? []);
  const fix =
    declared.length > 0
      ? `Allow ${listOf(declared.map(describeTraffic))}.`
      : 'Use a port number, or add the named port to a container.';
  return [
    'network/unknown-port',
    `No container of ${whose} has a port named ${show(port)}, so the rule allows no traffic to it.`,
    didYouMean(port, names) + fix,
  ];
}
