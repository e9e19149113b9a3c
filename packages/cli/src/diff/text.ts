import { HIDDEN } from '../input/secrets';
import { styled, type Line, type Style } from '../terminal/terminal';
import { count, shortened } from '../terminal/words';
import type { Comparison, ObjectChange } from './compare';
import type { FieldChange } from './fields';

const LONGEST_VALUE = 200;
const MOST_LINES = 20;
const MARKS: Record<ObjectChange['change'], [string, Style]> = {
  added: ['+', 'green'],
  changed: ['~', 'yellow'],
  removed: ['-', 'red'],
};

const written = (value: unknown): string => (value === HIDDEN ? HIDDEN : JSON.stringify(value));
const shown = (value: unknown): string => shortened(written(value), LONGEST_VALUE);

/** Two long values from a little before where they part. */
function whereTheyPart(old: string, next: string): string[] {
  let same = 0;
  while (same < old.length && old[same] === next[same]) same++;
  const from = same > LONGEST_VALUE / 2 ? same - 20 : 0;
  return [old, next].map((text) => shortened((from > 0 ? '…' : '') + text.slice(from), LONGEST_VALUE));
}

/** Of a file in a ConfigMap, the lines that only one side has. None when lines have only moved. */
function lineChanges(old: string, next: string): Line[] {
  const only = (text: string, other: string, change: 'added' | 'removed'): Line[] => {
    const others = new Set(other.split('\n'));
    const lines = text.split('\n').filter((line) => !others.has(line));
    const rest = lines.length > MOST_LINES ? [`and ${count(lines.length - MOST_LINES, 'more line')}`] : [];
    const [mark, style] = MARKS[change];
    return [...lines.slice(0, MOST_LINES), ...rest].map((line) =>
      styled(style, `        ${mark} ${shortened(line, LONGEST_VALUE)}`),
    );
  };
  return [...only(old, next, 'removed'), ...only(next, old, 'added')];
}

function fieldLines({ path, old, new: next, reordered }: FieldChange): Line[] {
  if (old === undefined) return [styled('green', `    + ${path}: ${shown(next)}`)];
  if (next === undefined) return [styled('red', `    - ${path}: ${shown(old)}`)];
  if (old === HIDDEN && next === HIDDEN) return [`    ~ ${path}: ${HIDDEN}`];
  const lines =
    typeof old === 'string' && typeof next === 'string' && (old + next).includes('\n') ? lineChanges(old, next) : [];
  if (lines.length > 0) return [`    ~ ${path}:`, ...lines];
  return [`    ~ ${path}${reordered ? ' (order)' : ''}: ${whereTheyPart(written(old), written(next)).join(' -> ')}`];
}

const titleOf = ({ bundle, object, namespace }: ObjectChange): string =>
  object + (namespace ? ` in ${namespace}` : '') + (bundle ? ` (${bundle})` : '');

function objectLines(each: ObjectChange): Line[] {
  const { change, fields, restarts, refused, notes } = each;
  const [mark, style] = MARKS[change];
  const verdict =
    refused.length > 0
      ? styled('red', ', and the server will refuse it')
      : restarts
        ? styled('yellow', ', and restarts pods')
        : '';
  return [
    [styled(style, mark), styled('bold', ` ${titleOf(each)}`), `: ${change}`, verdict],
    ...fields.flatMap(fieldLines),
    ...refused.map(({ path, reason }) => styled('red', `    Refused: ${path} ${reason}.`)),
    ...notes.map((note) => styled('dim', `    ${note}`)),
  ];
}

export function comparisonLines({ changes, unchanged }: Comparison): Line[] {
  if (changes.length === 0) return [`No changes in ${count(unchanged, 'object')}.`];
  const numbers = Object.keys(MARKS).map((kind) => `${changes.filter(({ change }) => change === kind).length} ${kind}`);
  const restarting = changes.filter(({ restarts }) => restarts).map(titleOf);
  const refused = changes.filter((change) => change.refused.length > 0).map(titleOf);
  return [
    ...changes.flatMap(objectLines),
    '',
    styled('bold', `${numbers.join(', ')}, ${unchanged} unchanged.`),
    ...(restarting.length > 0 ? [styled('yellow', `Restarts: ${restarting.join(', ')}.`)] : []),
    ...(refused.length > 0
      ? [styled('red', `Refused: ${refused.join(', ')}. Delete and create each again, or give it a new name.`)]
      : []),
  ];
}
