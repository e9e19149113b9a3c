import { show } from '../../diagnostics/wording';
import { parseGoDuration } from '../../values/duration';

interface CronField {
  readonly name: string;
  readonly least: number;
  readonly most: number;
  /** In order, from `least`. */
  readonly words?: readonly string[];
}

const FIELDS: readonly CronField[] = [
  { name: 'minute', least: 0, most: 59 },
  { name: 'hour', least: 0, most: 23 },
  { name: 'day of the month', least: 1, most: 31 },
  { name: 'month', least: 1, most: 12, words: 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ') },
  { name: 'weekday', least: 0, most: 6, words: 'sun mon tue wed thu fri sat'.split(' ') },
];
const MACROS = ['@yearly', '@annually', '@monthly', '@weekly', '@daily', '@midnight', '@hourly'];
const EVERY = '@every ';
const LONGEST_MONTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

const fieldsOf = (schedule: string): string[] => schedule.split(/\p{White_Space}+/u).filter(Boolean);

/** Why the server would refuse this schedule, if it would. */
export function cronFault(schedule: string): string | undefined {
  if (schedule.includes('TZ')) return 'it names a time zone, which belongs in timeZone';
  if (schedule.startsWith(EVERY)) {
    return parseGoDuration(schedule.slice(EVERY.length)) !== undefined
      ? undefined
      : '@every takes hours, minutes and seconds, as in 1h30m';
  }
  if (schedule.startsWith('@')) {
    return MACROS.includes(schedule) ? undefined : `the macros are ${MACROS.join(', ')} and @every`;
  }
  const fields = fieldsOf(schedule);
  if (fields.length !== FIELDS.length) return `it has ${fields.length} fields instead of 5`;
  return FIELDS.map((field, index) => valuesOf(fields[index] ?? '', field)).find(
    (values) => typeof values === 'string',
  );
}

/** Whether a schedule that the server accepts matches no date, as with 30 February. */
export function neverRuns(schedule: string): boolean {
  if (schedule.startsWith('@')) return false;
  const fields = fieldsOf(schedule);
  const values = FIELDS.map((field, index) => valuesOf(fields[index] ?? '', field) as number[]);
  const [minutes = [], hours = [], days = [], months = []] = values;
  if (!minutes.length || !hours.length || !months.length) return true;
  // A weekday that is given matches by itself, whatever the day of the month.
  if (fields[4] !== '*' && fields[4] !== '?') return false;
  return !months.some((month) => days.some((day) => day <= (LONGEST_MONTHS[month - 1] ?? 0)));
}

/** The values that one field matches, or what is wrong with it. */
function valuesOf(written: string, field: CronField): number[] | string {
  const values: number[] = [];
  for (const term of written.split(',').filter(Boolean)) {
    const [range = '', stride, ...strides] = term.split('/');
    const [from = '', to, ...ends] = range.split('-');
    const all = from === '*' || from === '?';
    const first = all ? field.least : numberOf(from, field);
    let last = all || stride !== undefined ? field.most : first;
    if (!all && to !== undefined) last = numberOf(to, field);
    const step = stride === undefined ? 1 : numberOf(stride);
    const opening = `the ${field.name} ${show(term)}`;
    if (strides.length || (!all && ends.length) || Number.isNaN(first + last + step))
      return `${opening} cannot be parsed`;
    if (first < field.least || Math.max(first, last) > field.most)
      return `${opening} is not between ${field.least} and ${field.most}`;
    if (first > last) return `${opening} ends before it starts`;
    if (step === 0) return `${opening} has a step of 0`;
    for (let value = first; value <= last; value += step) values.push(value);
  }
  return values;
}

function numberOf(word: string, field?: CronField): number {
  const named = field?.words?.indexOf(word.toLowerCase()) ?? -1;
  if (field && named >= 0) return field.least + named;
  return /^\+?\d+$/.test(word) && BigInt(word) < 2n ** 63n ? Number(word) : NaN;
}
