import type { ObjectId } from '@kubeloom/core';
import {
  Connections,
  qualifiedKind,
  readSelector,
  valueAt,
  type Build,
  type Edge,
  type Hop,
  type Subject,
} from '@kubeloom/core/internal';
import { nameOf } from '../input/identity';
import { cardOf, cardOfName, claimDetails, itemsOf, words } from './cards';
import { Sheet, type Card } from './model';
import { drawPolicy, type Namespace } from './network';

const HOPS: Record<Hop, string> = {
  'dns-policy': 'DNS',
  'dns-egress': 'DNS',
  'dns-namespace': 'DNS',
  'service-port': 'port',
  'service-protocol': 'port',
  'headless-port': 'port',
  egress: 'egress',
  ingress: 'ingress',
  container: 'port',
};

const keyOf = (id: ObjectId): string => `${qualifiedKind(id)}/${id.name}`;

/** What there is to draw, by namespace. */
export function sheetsOf({ subjects, scope }: Build): Sheet[] {
  const { relations, catalog } = scope;
  const namespaces = new Map<string, Namespace>();
  const cards = new Map<Subject, Card>();

  function home({ namespace }: ObjectId): Namespace {
    const known = namespaces.get(namespace ?? '');
    if (known) return known;
    const pods = relations.labelled('Pod', namespace);
    const select = (selector: unknown): Card[] =>
      pods.select(readSelector(selector)).flatMap(({ subject }) => cards.get(subject) ?? []);
    const added = { sheet: new Sheet(namespace ?? ''), select };
    namespaces.set(namespace ?? '', added);
    return added;
  }

  /** The card that stands for `id` on the sheet of `from`. */
  function cardFor(id: ObjectId, from: ObjectId): Card {
    const where = id.namespace === from.namespace || id.namespace === undefined ? '' : ` in ${id.namespace}`;
    return home(from).sheet.card(keyOf(id) + where, cardOfName(catalog.kind(id.kind, id.group), id.name + where));
  }

  function drawNeeds(subject: Subject, card: Card): void {
    for (const { to, use } of relations.needs.from(subject)) {
      const isScaled = relations.scales.from(subject).some((scaling) => keyOf(scaling.to) === keyOf(to));
      if ((use ?? 'content') === 'content' && !isScaled && (use || !subject.info.builtIn))
        home(subject.id).sheet.link(card, cardFor(to, subject.id), use ? 'uses' : 'needs');
    }
  }

  function drawRelations(subject: Subject, card: Card): void {
    const { id, object } = subject;
    const { sheet } = home(id);
    const target = ({ to }: Edge): Card => cardFor(to, id);
    drawNeeds(subject, card);
    for (const call of relations.calls.from(subject))
      sheet.link(card, target(call), call.statedBy === 'route' ? 'routes' : 'calls', words(...call.paths));
    for (const scaling of relations.scales.from(subject)) sheet.link(card, target(scaling), 'acts', ['scales']);
    for (const { selected, ports } of relations.selects.from(subject)) {
      for (const other of selected)
        sheet.link(
          card,
          cardFor(other.subject.id, id),
          subject.info.builtIn ? 'routes' : 'acts',
          subject.info.builtIn ? [] : ['selects', ...words(...ports.map(({ value }) => value))],
        );
    }
    for (const claim of itemsOf(valueAt(object, ['spec', 'volumeClaimTemplates']))) {
      const details = words(claimDetails(claim).join(' · '));
      const template: Card = { role: 'claim', heading: 'Claim for each pod', names: [nameOf(claim)], details };
      sheet.link(card, sheet.card(`${keyOf(id)}/${nameOf(claim)}`, template), 'uses');
    }
  }

  for (const subject of subjects) {
    const card = cardOf(subject);
    if (card) cards.set(subject, home(subject.id).sheet.card(keyOf(subject.id), card));
  }
  // An operator makes many objects, of which only those in use are worth a card.
  for (const { id, provider } of relations.provided) {
    const edges = [...relations.needs.to(provider), ...relations.calls.to(provider)];
    if (!edges.some(({ to }) => keyOf(to) === keyOf(id))) continue;
    const made = home(id).sheet.card(keyOf(id), { ...cardOfName(catalog.kind(id.kind), id.name), elsewhere: false });
    home(id).sheet.link(cardFor(provider.id, id), made, 'acts', ['makes']);
  }

  for (const subject of subjects) {
    const { id, info, object } = subject;
    const [card, builtIn] = [cards.get(subject), info.builtIn && id.kind];
    if (builtIn === 'Namespace') continue;
    if (card) drawRelations(subject, card);
    else if (builtIn === 'NetworkPolicy') drawPolicy(object, home(id), namespaces);
    else if (!info.scales) home(id).sheet.undrawn.push(id.kind);
    for (const { to, min, max } of relations.scales.from(subject))
      cardFor(to, id).details.push(`autoscales ${words(min, max).join(' to ')}`);
  }
  for (const { from, caller, service, receiver, blocks } of new Connections(scope).all()) {
    const [start, end] = [(caller?.subject ?? from).id, service ?? (receiver?.subject ?? from).id];
    for (const { hop } of blocks) {
      if (start === end) cardFor(start, start).details.push(`blocked: ${HOPS[hop]}`);
      else home(start).sheet.link(cardFor(start, start), cardFor(end, start), 'calls').blockedAt.add(HOPS[hop]);
    }
  }
  for (const { patch, subject } of scope.envPatches) {
    const card = cardFor(patch.target, subject.id);
    card.details.push(`env patch ${patch.name}`);
    drawNeeds(subject, card);
  }
  return [...namespaces.values()].map(({ sheet }) => sheet);
}
