import { groupBy } from '@kubeloom/core/internal';
import type { Card, Group, Link, Sheet } from './model';

/** From this many on, cards that differ only in their names become one card that lists them. */
const CROWD = 4;

/** A sheet's cards in groups that no link joins, the largest first. */
export function groupsOf(sheet: Sheet): Group[] {
  const { cards, links } = withCrowdsListed(sheet);
  const leaders = new Map(cards.map((card, index) => [card, index]));
  const members = cards.map((card) => [card]);
  const membersOf = (card: Card): Card[] => members[leaders.get(card) ?? 0] ?? [];
  for (const { from, to } of links) {
    const [smaller, larger] = membersOf(from).length < membersOf(to).length ? [from, to] : [to, from];
    if (membersOf(smaller) === membersOf(larger)) continue;
    for (const card of membersOf(smaller).splice(0)) {
      membersOf(larger).push(card);
      leaders.set(card, leaders.get(larger) ?? 0);
    }
  }
  const linksByLeader = groupBy(links, ({ from }) => String(leaders.get(from)));
  return [...groupBy(cards, (card) => String(leaders.get(card)))]
    .map(([leader, own]) => ({ cards: own, links: linksByLeader.get(leader) ?? [] }))
    .sort((a, b) => b.cards.length - a.cards.length);
}

function withCrowdsListed({ cards, links }: Sheet): Group {
  const indexes = new Map(cards.map((card, index) => [card, index]));
  const users = groupBy(links, ({ to }) => String(indexes.get(to)));
  const likeness = (card: Card): string => {
    const usedBy = users.get(String(indexes.get(card)))?.map(({ from }) => indexes.get(from));
    return JSON.stringify([card.heading, card.elsewhere, usedBy]);
  };

  const listedIn = new Map<Card, Card>();
  for (const crowd of groupBy(
    cards.filter(({ role }) => role === 'config' || role === 'secret'),
    likeness,
  ).values()) {
    const [first] = crowd;
    if (!first || crowd.length < CROWD) continue;
    const list = { ...first, heading: `${crowd.length} ${first.heading}s`, names: crowd.flatMap(({ names }) => names) };
    for (const card of crowd) listedIn.set(card, list);
  }
  const isFirst = ({ to }: Link): boolean => (listedIn.get(to) ?? to).names[0] === to.names[0];
  return {
    cards: [...new Set(cards.map((card) => listedIn.get(card) ?? card))],
    links: links.filter(isFirst).map((link) => ({ ...link, to: listedIn.get(link.to) ?? link.to })),
  };
}
