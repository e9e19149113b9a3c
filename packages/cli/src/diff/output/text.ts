import { secrecy } from '@kubeloom/core/internal';
import { styled, type Line, type Style } from '../../terminal/terminal';
import { count, shortened } from '../../terminal/words';
import type { ObjectChange } from '../change';
import type { Comparison } from '../compare';
import type { FieldChange } from '../fields';

const LONGEST_VALUE = 200;
const MOST_LINES = 20;
const MARKS: Record<ObjectChange['change'], [string, Style]> = {
  added: ['+', 'green'],
  changed: ['~', 'yellow'],
  removed: ['-', 'red'],
};

const written = (value: unknown): string => (value === secrecy.HIDDEN ? secrecy.HIDDEN : JSON.stringify(value));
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

/** Such as ` (when debug)`. */
function conditionOf({ when, off }: Pick<FieldChange, 'when' | 'off'>): string {
  const parts = [when && `when ${when}`, off && 'no effect with these values'].filter(Boolean);
  return parts.length === 0 ? '' : ` (${parts.join('; ')})`;
}

function fieldLines(field: FieldChange): Line[] {
  const { old, new: next, reordered } = field;
  const path = field.path + conditionOf({ when: field.when, off: field.when ? field.off : undefined });
  if (old === undefined) return [styled('green', `    + ${path}: ${shown(next)}`)];
  if (next === undefined) return [styled('red', `    - ${path}: ${shown(old)}`)];
  if (old === secrecy.HIDDEN && next === secrecy.HIDDEN) return [`    ~ ${path}: ${secrecy.HIDDEN}`];
  const lines =
    typeof old === 'string' && typeof next === 'string' && (old + next).includes('\n') ? lineChanges(old, next) : [];
  if (lines.length > 0) return [`    ~ ${path}:`, ...lines];
  return [`    ~ ${path}${reordered ? ' (order)' : ''}: ${whereTheyPart(written(old), written(next)).join(' -> ')}`];
}

export const titleOf = ({ bundle, object, namespace }: ObjectChange): string =>
  object + (namespace ? ` in ${namespace}` : '') + (bundle ? ` (${bundle})` : '');

/** What stands below the object's name. */
export function detailLines({ fields, refused, destructive, warnings, notes }: ObjectChange): Line[] {
  return [
    ...fields.flatMap(fieldLines),
    ...refused.map(({ path, reason }) => styled('red', `    Refused: ${path} ${reason}.`)),
    ...destructive.map((loss) => styled('red', `    Destructive: ${loss}`)),
    ...warnings.map((warning) => styled('yellow', `    Warning: ${warning}`)),
    ...notes.map((note) => styled('dim', `    ${note}`)),
  ];
}

function objectLines(each: ObjectChange): Line[] {
  const [mark, style] = MARKS[each.change];
  const verdicts = [
    each.refused.length > 0 && styled('red', ', and the server will refuse it'),
    each.recreated && styled('yellow', ', and is recreated'),
    each.restarts && styled('yellow', ', and restarts pods'),
    each.destructive.length > 0 && styled('red', ' (destructive)'),
  ].filter((verdict) => verdict !== false);
  return [
    [styled(style, mark), styled('bold', ` ${titleOf(each)}`), `: ${each.change}${conditionOf(each)}`, ...verdicts],
    ...detailLines(each),
  ];
}

export function totalsOf({ changes, unchanged }: Comparison): string {
  const applied = changes.filter(({ off }) => !off);
  const numbers = Object.keys(MARKS).map((kind) => `${applied.filter(({ change }) => change === kind).length} ${kind}`);
  const dormant = changes.length - applied.length;
  return `${numbers.join(', ')}, ${unchanged} unchanged.${dormant > 0 ? ` ${dormant} would differ with other values.` : ''}`;
}

export function comparisonLines(comparison: Comparison): Line[] {
  const { changes, unchanged } = comparison;
  if (changes.length === 0) return [`No changes in ${count(unchanged, 'object')}.`];
  function listed(style: Style, label: string, test: (change: ObjectChange) => boolean, advice = ''): Line[] {
    const titles = changes.filter(test).map(titleOf);
    return titles.length > 0 ? [styled(style, `${label}: ${titles.join(', ')}.${advice}`)] : [];
  }
  const isDestructive = ({ destructive }: ObjectChange): boolean => destructive.length > 0;
  return [
    ...changes.flatMap(objectLines),
    '',
    styled('bold', totalsOf(comparison)),
    ...listed('yellow', 'Restarts', ({ restarts }) => restarts),
    ...listed('yellow', 'Warnings', ({ warnings }) => warnings.length > 0),
    ...listed(
      'red',
      'Refused',
      (each) => each.refused.length > 0 && !isDestructive(each),
      ' Delete and create each again, or give it a new name.',
    ),
    ...listed('red', 'Destructive', isDestructive),
  ];
}
