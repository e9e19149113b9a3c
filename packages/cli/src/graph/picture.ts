import { groupBy } from '@kubeloom/core/internal';
import type { OnProgress } from '../terminal/terminal';
import { someOf } from '../terminal/words';
import { groupsOf } from './groups';
import { drawGroup } from './layout';
import { lookOf, type Look, type Sheet } from './model';
import { packed } from './pack';
import { arrowheads, drawLink, FAINT, INK, LINKS } from './style';
import { element, moved, text, widthOf, type Drawing } from './svg';

/** Tells our pictures from files that must not be overwritten. */
export const SIGNATURE = '<!-- Drawn by kubeloom graph -->';

const PAGE_WIDTH = 1300;
const MARGIN = 18;
const TITLE_HEIGHT = 40;
const NOTE_SIZE = 11;

export async function drawPicture(sheets: readonly Sheet[], onProgress: OnProgress): Promise<string> {
  const viz = await (await import('@viz-js/viz')).instance();
  const drawn = sheets.filter(({ cards }) => cards.length > 0).map((sheet) => ({ sheet, groups: groupsOf(sheet) }));
  const total = drawn.reduce((sum, { groups }) => sum + groups.length, 0);
  let done = 0;
  const frames = drawn.map(({ sheet, groups }) => {
    const drawings = groups.map((group) => {
      onProgress(done++, total);
      return drawGroup(group, viz);
    });
    return framed(sheet, packed(drawings, PAGE_WIDTH, { x: 36, y: 22 }));
  });

  const body = packed(frames, PAGE_WIDTH + 2 * MARGIN, { x: MARGIN, y: MARGIN });
  const footer = legend(sheets);
  const [width, height] = [
    Math.max(body.width, footer.width) + 2 * MARGIN,
    body.height + footer.height + 2 * MARGIN,
  ].map(Math.ceil);
  const content = [
    arrowheads(),
    element('rect', { width, height, fill: '#ffffff' }),
    moved(body, MARGIN, MARGIN),
    moved(footer, MARGIN, MARGIN + body.height),
  ];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'font-family': 'Helvetica, Arial, sans-serif',
  };
  return element('svg', attributes, `\n${SIGNATURE}\n${content.join('')}`);
}

function framed({ namespace, bundle }: Sheet, inner: Drawing): Drawing {
  const where = namespace === '' ? 'No namespace given' : `Namespace ${namespace}`;
  const title = bundle === undefined ? where : `${bundle} · ${where}`;
  const [width, height] = [
    Math.max(inner.width, widthOf(title, 14)) + 2 * MARGIN,
    inner.height + TITLE_HEIGHT + MARGIN,
  ];
  const box = element('rect', { width, height, rx: 10, fill: '#f8fafc', stroke: '#cbd2d9' });
  const heading = text(title, { x: MARGIN, y: 26, 'font-size': 14, 'font-weight': 'bold', fill: INK });
  return { width, height, svg: box + heading + moved(inner, MARGIN, TITLE_HEIGHT) };
}

/** Explains only what the picture uses, and counts what it leaves out. */
function legend(sheets: readonly Sheet[]): Drawing {
  const used = new Set(sheets.flatMap(({ links }) => links.map(lookOf)));
  const keys = (Object.keys(LINKS) as Look[])
    .filter((type) => used.has(type))
    .map((type) => ({ sample: drawLink(type, 'M0 24H30'), meaning: LINKS[type].meaning }));
  if (sheets.some(({ cards }) => cards.some(({ elsewhere }) => elsewhere))) {
    const sample = element('rect', {
      y: 17,
      width: 30,
      height: 14,
      rx: 4,
      fill: 'none',
      stroke: FAINT,
      'stroke-dasharray': '4 3',
    });
    keys.push({ sample, meaning: 'defined elsewhere' });
  }
  const note = (content: string, x: number, y: number): string =>
    text(content, { x, y, 'font-size': NOTE_SIZE, fill: FAINT });
  let [width, svg] = [0, ''];
  for (const { sample, meaning } of keys) {
    svg += moved({ width, height: 0, svg: sample + note(meaning, 38, 28) }, width, 0);
    width += 56 + widthOf(meaning, NOTE_SIZE);
  }

  const leftOut = sheets.flatMap(({ undrawn }) => undrawn);
  if (leftOut.length === 0) return { width, height: 32, svg };
  const kinds = [...groupBy(leftOut, String)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([kind, { length }]) => `${kind} (${length})`);
  const undrawn = `Not drawn: ${someOf(kinds, 6)}`;
  return { width: Math.max(width, widthOf(undrawn, NOTE_SIZE)), height: 52, svg: svg + note(undrawn, 0, 48) };
}
