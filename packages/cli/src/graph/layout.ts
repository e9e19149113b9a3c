import { groupBy } from '@kubeloom/core/internal';
import { shortened, someOf } from '../terminal/words';
import { lookOf, type Card, type Group, type Link } from './model';
import { drawCard, drawLink, LINKS, SMALL } from './style';
import { moved, rounded, text, widthOf, type Drawing } from './svg';

const POINTS_PER_INCH = 72;
const DIGIT_WIDTH = 0.55 * SMALL;
/** How hard each type of link pulls its ends together, and where it meets them. */
const ROUTING: Partial<Record<Link['type'], string>> = {
  routes: 'weight=6',
  uses: 'weight=2 tailport=e headport=w',
};

/** As much of Graphviz's JSON as is read. It counts upwards from the bottom. */
interface Layout {
  readonly bb: string;
  readonly objects: readonly { readonly name: string; readonly pos: string }[];
  readonly edges?: readonly { readonly id: string; readonly pos: string; readonly lp?: string }[];
}

const labelOf = ({ labels, blockedAt }: Link): string =>
  blockedAt.size > 0 ? `blocked: ${[...blockedAt].join(', ')}` : shortened(someOf([...labels], 3), 32);

interface Graphviz {
  renderJSON(dot: string): object;
}

/** Graphviz is told only sizes and numbers, so no text of a user's is ever read as DOT. */
function layoutOf({ cards, links }: Group, drawings: readonly Drawing[], viz: Graphviz): Layout {
  const indexes = new Map(cards.map((card, index) => [card, index]));
  const nodes = drawings.map(
    ({ width, height }, index) => `${index} [width=${width / POINTS_PER_INCH} height=${height / POINTS_PER_INCH}]`,
  );
  const edges = links.map((link, index) => {
    const label = labelOf(link) && `label="${'0'.repeat(Math.ceil(widthOf(labelOf(link), SMALL) / DIGIT_WIDTH))}"`;
    return `${indexes.get(link.from)} -> ${indexes.get(link.to)} [id=${index} ${ROUTING[link.type] ?? ''} ${label}]`;
  });
  // Links beyond those of a tree cross each other, and need room to be told apart.
  const ranksep = Math.min(2.5, 0.5 + 0.11 * (links.length + 1 - cards.length));
  return viz.renderJSON(
    `digraph { rankdir=LR nodesep=0.2 ranksep=${ranksep} nslimit=4
      node [shape=box fixedsize=true label=""] edge [arrowhead=none fontname=Helvetica fontsize=${SMALL}]
      ${[...nodes, ...edges].join('\n')} }`,
  ) as Layout;
}

/** The cards again, each as wide as the widest in its column. `undefined` when they are so already. */
function evened({ cards }: Group, drawings: readonly Drawing[], { objects }: Layout): Drawing[] | undefined {
  const result = [...drawings];
  for (const column of groupBy(objects, ({ pos }) => parseInt(pos)).values()) {
    const indexes = column.map(({ name }) => Number(name));
    const width = Math.max(...indexes.map((index) => drawings[index]?.width ?? 0));
    for (const index of indexes)
      if (drawings[index]?.width !== width) result[index] = drawCard(cards[index] as Card, width);
  }
  return result.some((drawing, index) => drawing !== drawings[index]) ? result : undefined;
}

export function drawGroup(group: Group, viz: Graphviz): Drawing {
  const { cards, links } = group;
  const natural = cards.map((card) => drawCard(card));
  const first = layoutOf(group, natural, viz);
  const even = evened(group, natural, first);
  return even ? drawLayout(layoutOf(group, even, viz), even, links) : drawLayout(first, natural, links);
}

function drawLayout(layout: Layout, drawings: readonly Drawing[], links: readonly Link[]): Drawing {
  const [, , width = 0, height = 0] = layout.bb.split(',').map(Number);
  const pointAt = (position: string): [number, number] => {
    const [x = 0, y = 0] = position.split(',').map(Number);
    return [rounded(x), rounded(height - y)];
  };
  const arrows = (layout.edges ?? []).map(({ id, pos, lp }) => {
    const link = links[Number(id)] as Link;
    const [start, ...curve] = pos.split(' ').map((position) => pointAt(position).join(' '));
    const [x, y] = pointAt(lp ?? '');
    const label = lp
      ? text(labelOf(link), {
          x,
          y: y + 2,
          'font-size': SMALL,
          'text-anchor': 'middle',
          fill: LINKS[lookOf(link)].stroke,
        })
      : '';
    return drawLink(lookOf(link), `M${start}C${curve.join(' ')}`) + label;
  });
  const boxes = layout.objects.map(({ name, pos }) => {
    const [drawing, [x, y]] = [drawings[Number(name)] as Drawing, pointAt(pos)];
    return moved(drawing, x - drawing.width / 2, y - drawing.height / 2);
  });
  return { width, height, svg: [...arrows, ...boxes].join('') };
}
