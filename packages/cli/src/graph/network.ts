import { asData, asList, describeSelector, readSelector, type Data } from '@kubeloom/core/internal';
import { nameOf } from '../input/identity';
import { itemsOf, portOf, words } from './cards';
import type { Card, Sheet } from './model';

export interface Namespace {
  readonly sheet: Sheet;
  /** The cards whose pods' labels a selector matches. */
  readonly select: (selector: unknown) => Card[];
}

/** Empty for a selector that matches everything. A picture is drawn of input with errors too, so it may hold anything. */
const selectorText = (selector: unknown): string => describeSelector(readSelector(selector)).slice(1, -1);

const DIRECTIONS = [
  { type: 'Ingress', rules: 'ingress', peers: 'from' },
  { type: 'Egress', rules: 'egress', peers: 'to' },
] as const;
const ONE_NAMESPACE = /^kubernetes\.io\/metadata\.name=([^,]*)$/;

/** Nearly every rule for egress has this one beside it, so it is a word on the card and not an arrow. */
const isDns = ({ ports }: Data): boolean => asList(ports).length > 0 && itemsOf(ports).every(({ port }) => port === 53);

/** A policy for one workload is drawn on that workload. Any other has a card of its own. */
export function drawPolicy(policy: Data, home: Namespace, all: ReadonlyMap<string, Namespace>): void {
  const { sheet, select } = home;
  const spec = asData(policy.spec);
  const selector = selectorText(spec.podSelector);
  const governed = selector === '' ? [] : select(spec.podSelector);
  let [subject] = governed;
  if (!subject || governed.length > 1) {
    const details = [selector === '' ? 'for all pods' : `for ${selector}`];
    subject = sheet.card(`NetworkPolicy/${nameOf(policy)}`, {
      role: 'policy',
      heading: 'NetworkPolicy',
      names: [nameOf(policy)],
      details,
    });
    for (const workload of governed) sheet.link(subject, workload, 'governs');
  }

  for (const { type, rules, peers } of DIRECTIONS) {
    if (!asList(spec.policyTypes).includes(type)) continue;
    const given = itemsOf(spec[rules]);
    const isOpen = (rule: Data): boolean => asList(rule[peers]).length + asList(rule.ports).length === 0;
    const drawn = given.filter((rule) => !isOpen(rule) && !(type === 'Egress' && isDns(rule)));
    noteAllowed(
      subject,
      rules,
      given.map((rule) => (drawn.includes(rule) ? 'as drawn' : isOpen(rule) ? 'all' : 'DNS')),
    );
    for (const rule of drawn) {
      const listed = itemsOf(rule[peers]);
      // Each direction and subject has its own card for the outside, so that arrows stay short and run one way.
      const outside = (card: Card): Card =>
        sheet.card([type, subject.heading, subject.names, card.names, card.details].join('/'), card);
      for (const peer of (listed.length > 0 ? listed : [{}]).flatMap((each) => peerCards(each, home, all, outside))) {
        const [from, to] = type === 'Ingress' ? [peer, subject] : [subject, peer];
        sheet.link(from, to, 'allows', itemsOf(rule.ports).map(portOf));
      }
    }
  }
}

/** Policies add up, so a card has one line for each direction however many apply to it. */
function noteAllowed({ details }: Card, direction: string, allowed: readonly string[]): void {
  const index = details.findIndex((line) => line.startsWith(`${direction}: `));
  const known = ['as drawn', 'DNS', 'all'].filter((each) => allowed.includes(each) || details[index]?.includes(each));
  const line = `${direction}: ${known.includes('all') ? 'all' : known.join(', ') || 'none'}`;
  details[index < 0 ? details.length : index] = line;
}

function peerCards(
  { ipBlock, podSelector, namespaceSelector }: Data,
  home: Namespace,
  all: ReadonlyMap<string, Namespace>,
  outside: (card: Card) => Card,
): Card[] {
  const peer = (heading: string, name: string, ...details: string[]): Card =>
    outside({ role: 'peer', heading, names: [name], details, elsewhere: true });
  if (ipBlock) {
    const { cidr, except } = asData(ipBlock);
    return [peer('Addresses', words(cidr).join(), ...words(...asList(except)).map((range) => `except ${range}`))];
  }
  if (!podSelector && !namespaceSelector) return [peer('Addresses', 'anywhere')];

  const [pods, within] = [selectorText(podSelector), selectorText(namespaceSelector)];
  const only = namespaceSelector ? ONE_NAMESPACE.exec(within)?.[1] : home.sheet.namespace;
  const there = only === undefined ? undefined : all.get(only);
  const workloads = pods === '' ? [] : (there?.select(podSelector) ?? []);
  if (workloads.length > 0 && there === home) return workloads;
  if (workloads.length > 0) return workloads.map(({ heading, names }) => peer(heading, names.join(), `in ${only}`));
  const where =
    there === home ? 'this namespace' : (only ?? (within === '' ? 'any namespace' : `namespaces with ${within}`));
  return [peer('Pods', pods || 'all', `in ${where}`)];
}
