import { groupBy } from '@kubeloom/core/internal';
import type { Card, Group, Link, Sheet } from './model';

/** From this many on, cards that differ only in their names become one card that lists them. */
const CROWD = 4;

/** Graphviz's time grows much faster than a group's cards, or than its links beyond a tree, and no one could follow more. */
const MOST_CARDS = 120;
const MOST_CROSSINGS = 30;
const HUB_LINKS = 8;
const AS_TEXT: Record<Link['type'], string> = {
  routes: 'sends traffic to',
  calls: 'calls',
  uses: 'reads',
  needs: 'needs',
  acts: 'acts on',
  allows: 'may reach',
  governs: 'applies to',
};

/** Which links of a tangled group to give up, each time that it is still too tangled. */
const CUTS: readonly ((links: readonly Link[]) => (link: Link) => boolean)[] = [
  () =>
    ({ type }) =>
      type === 'allows' || type === 'calls' || type === 'governs',
  (links) => {
    const ends = groupBy(
      links.flatMap(({ from, to }) => [from, to]),
      (card) => card,
    );
    return ({ from, to }) => [from, to].some((card) => (ends.get(card)?.length ?? 0) > HUB_LINKS);
  },
  () => () => true,
];

/** A sheet's cards in groups that no link joins, the largest first. */
export function groupsOf(sheet: Sheet): Group[] {
  return untangled(withCrowdsListed(sheet), 0).sort((a, b) => b.cards.length - a.cards.length);
}

/** The links that would tangle a group become lines of text on their cards. */
function untangled(whole: Group, level: number): Group[] {
  return connected(whole).flatMap(({ cards, links }) => {
    const isSimple = cards.length <= MOST_CARDS && links.length - cards.length < MOST_CROSSINGS;
    const isCut = isSimple ? undefined : CUTS[level]?.(links);
    if (!isCut) return { cards, links };
    for (const [from, own] of groupBy(links.filter(isCut), (link) => link.from)) {
      const verbOf = ({ type, blockedAt }: Link): string =>
        blockedAt.size > 0 ? `blocked (${[...blockedAt].join(', ')}):` : AS_TEXT[type];
      for (const [verb, alike] of groupBy(own, verbOf))
        from.details.push(`${verb} ${[...new Set(alike.flatMap(({ to }) => to.names))].join(', ')}`);
    }
    return untangled({ cards, links: links.filter((link) => !isCut(link)) }, level + 1);
  });
}

function connected({ cards, links }: Group): Group[] {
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
  const linksByLeader = groupBy(links, ({ from }) => leaders.get(from));
  return [...groupBy(cards, (card) => leaders.get(card))].map(([leader, own]) => ({
    cards: own,
    links: linksByLeader.get(leader) ?? [],
  }));
}

function withCrowdsListed({ cards, links }: Sheet): Group {
  const indexes = new Map(cards.map((card, index) => [card, index]));
  const users = groupBy(links, ({ to }) => to);
  const likeness = (card: Card): string => {
    const usedBy = users.get(card)?.map(({ from }) => indexes.get(from));
    return JSON.stringify([card.heading, card.elsewhere, usedBy]);
  };

  const listedIn = new Map<Card, Card>();
  const configs = cards.filter(({ role }) => role === 'config' || role === 'secret');
  for (const crowd of groupBy(configs, likeness).values()) {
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
