import { shortened } from '../terminal/words';
import type { Card, Look, Role } from './model';
import { element, escaped, text, widthOf, type Drawing } from './svg';

export const INK = '#1f2933';
export const FAINT = '#52606d';
export const SMALL = 10;

const COLOURS: Record<Role, { readonly fill: string; readonly stroke: string }> = {
  route: { fill: '#f3e8ff', stroke: '#7e3fbf' },
  service: { fill: '#dff7f5', stroke: '#14857d' },
  workload: { fill: '#dfebff', stroke: '#2b5fc7' },
  config: { fill: '#fff6d6', stroke: '#a67c00' },
  secret: { fill: '#ffe4e1', stroke: '#c0392b' },
  claim: { fill: '#efe6dc', stroke: '#7a5c3e' },
  custom: { fill: '#eef0f3', stroke: '#52606d' },
  policy: { fill: '#e3f6df', stroke: '#2e7d32' },
  peer: { fill: '#ffffff', stroke: '#2e7d32' },
};

export const LINKS: Record<Look, { readonly stroke: string; readonly dashes?: string; readonly meaning: string }> = {
  routes: { stroke: '#323f4b', meaning: 'sends traffic to' },
  calls: { stroke: '#2b5fc7', meaning: 'calls' },
  blocked: { stroke: '#d11a2a', dashes: '4 3', meaning: 'blocked connection' },
  uses: { stroke: '#9aa5b1', meaning: 'mounts or reads' },
  needs: { stroke: '#52606d', dashes: '2 2', meaning: 'needs' },
  acts: { stroke: '#7e3fbf', dashes: '8 3', meaning: 'makes, scales or selects' },
  allows: { stroke: '#2e7d32', dashes: '6 3', meaning: 'network rule allows' },
  governs: { stroke: '#2e7d32', dashes: '1.5 3', meaning: 'policy applies to' },
};

const PADDING = 10;
const LONGEST_TEXT = 56;
/** Wide enough for most names, so that most cards line up. */
const LEAST_WIDTH = 136;

export function drawCard({ role, heading, names, details, elsewhere }: Card, leastWidth = LEAST_WIDTH): Drawing {
  const isList = names.length > 1;
  const lines = [
    { content: heading, size: SMALL, fill: COLOURS[role].stroke, weight: undefined },
    ...names.map((content) => ({ content, size: isList ? 11 : 13, fill: INK, weight: isList ? undefined : 'bold' })),
    ...[...new Set(details)].map((content) => ({ content, size: SMALL, fill: FAINT, weight: undefined })),
  ].map((line) => ({ ...line, shown: shortened(line.content, LONGEST_TEXT) }));

  let y = 4;
  const texts = lines.map(({ shown, size, fill, weight }) =>
    text(shown, { x: PADDING, y: (y += size + 3), 'font-size': size, 'font-weight': weight, fill }),
  );
  const width = lines.reduce((most, { shown, size }) => Math.max(most, widthOf(shown, size) + 2 * PADDING), leastWidth);
  const height = y + 9;
  const { fill, stroke } = COLOURS[role];
  const box = element('rect', {
    width,
    height,
    rx: 6,
    fill: elsewhere ? '#ffffff' : fill,
    stroke,
    'stroke-dasharray': elsewhere ? '4 3' : undefined,
  });
  const cut = lines.filter(({ content, shown }) => content !== shown).map(({ content }) => content);
  const whole = cut.length > 0 ? [element('title', {}, escaped(cut.join('; ')))] : [];
  return { width, height, svg: [...whole, box, ...texts].join('') };
}

export function drawLink(type: Look, path: string): string {
  const { stroke, dashes } = LINKS[type];
  return element('path', {
    d: path,
    fill: 'none',
    stroke,
    'stroke-width': 1.3,
    'stroke-dasharray': dashes,
    'marker-end': `url(#${type})`,
  });
}

export function arrowheads(): string {
  const markers = Object.entries(LINKS).map(([id, { stroke }]) =>
    element(
      'marker',
      { id, markerUnits: 'userSpaceOnUse', markerWidth: 9, markerHeight: 8, refX: 8, refY: 4, orient: 'auto' },
      element('path', { d: 'M0 0L9 4L0 8z', fill: stroke }),
    ),
  );
  return element('defs', {}, markers.join(''));
}
