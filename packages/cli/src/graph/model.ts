/** What a card shows, which decides its colour. */
export type Role = 'route' | 'service' | 'workload' | 'config' | 'secret' | 'claim' | 'custom' | 'policy' | 'peer';

export interface Card {
  readonly role: Role;
  /** The small line on top, such as a kind. */
  readonly heading: string;
  readonly names: readonly string[];
  readonly details: string[];
  /** It is only named here, and is owned elsewhere or lives in another namespace. */
  readonly elsewhere?: boolean;
}

export interface Link {
  readonly from: Card;
  readonly to: Card;
  readonly type: 'routes' | 'calls' | 'uses' | 'needs' | 'acts' | 'allows' | 'governs';
  readonly labels: Set<string>;
  /** The hops at which a connection along it is blocked. */
  readonly blockedAt: Set<string>;
}

/** How a link is drawn. */
export type Look = Link['type'] | 'blocked';

export const lookOf = ({ type, blockedAt }: Link): Look => (blockedAt.size > 0 ? 'blocked' : type);

/** The cards of one namespace, and the links between them. */
export class Sheet {
  /** Whose objects these are, in a picture of several bundles. */
  bundle?: string;
  /** The kind of each object that has no card. */
  readonly undrawn: string[] = [];
  private readonly byKey = new Map<string, Card>();
  private readonly outgoing = new Map<Card, Map<Card, Link>>();

  constructor(readonly namespace: string) {}

  get cards(): Card[] {
    return [...this.byKey.values()];
  }

  get links(): Link[] {
    return [...this.outgoing.values()].flatMap((links) => [...links.values()]);
  }

  /** The card that has this key, which is `card` if there is none yet. */
  card(key: string, card: Card): Card {
    if (!this.byKey.has(key)) this.byKey.set(key, card);
    return this.byKey.get(key) ?? card;
  }

  /** Two cards have one link each way, with the labels of all that were asked for. */
  link(from: Card, to: Card, type: Link['type'], labels: readonly string[] = []): Link {
    const links = this.outgoing.get(from) ?? new Map<Card, Link>();
    const link = links.get(to) ?? { from, to, type, labels: new Set(), blockedAt: new Set() };
    for (const label of labels) link.labels.add(label);
    this.outgoing.set(from, links.set(to, link));
    return link;
  }
}

/** Cards that are laid out together. */
export interface Group {
  readonly cards: readonly Card[];
  readonly links: readonly Link[];
}
