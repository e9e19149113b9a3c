import type { Random } from '../../testing/random';
import { some } from './values';

const MOST = [59, 23, 31, 12, 6];
const NAMES = [[], [], [], ['jan', 'FEB', 'Dec'], ['sun', 'MON', 'Fri', 'sat']];
const ODD = [
  '',
  '*',
  '?',
  'L',
  '1W',
  '5#2',
  'x',
  '+1',
  '-1',
  '01',
  '1.5',
  '1e1',
  '0x1',
  'mon',
  'june',
  '٣',
  '9'.repeat(20),
  '1-',
  '*-3',
  '1-2-3',
  '1/2/3',
  '/',
];
const MACROS = [
  'yearly',
  'annually',
  'monthly',
  'weekly',
  'daily',
  'midnight',
  'hourly',
  'reboot',
  'Daily',
  'daily ',
  'every',
  '',
];

function term(field: number, random: Random): string {
  const value = (): string => {
    if (random.chance(0.03)) return random.pick(ODD);
    return NAMES[field]!.length && random.chance(0.3)
      ? random.pick(NAMES[field]!)
      : String(random.int(0, MOST[field]! + 1));
  };
  const range = random.chance(0.5)
    ? random.pick(['*', '*', '?'])
    : random.chance(0.75)
      ? value()
      : `${value()}-${value()}`;
  return random.chance(0.15) ? `${range}/${random.chance(0.9) ? random.int(0, 90) : value()}` : range;
}

function duration(random: Random): string {
  const part = (): string =>
    random.pick(['1', '30', '0', '1.5', '.5', '2.', '.', '', '2562047', '2562048']) +
    random.pick(['h', 'h', 'm', 's', 'ms', 'us', 'µs', 'ns', 'd', 'H', '']);
  return random.pick(['', '', '', '-', '+', ' ']) + some(random, 2, part).join('');
}

/** About half are valid. */
export function schedule(random: Random): string {
  if (random.chance(0.03)) return `@${random.pick(MACROS)}`;
  if (random.chance(0.12)) return `@every ${duration(random)}`;
  const count = random.chance(0.95) ? 5 : random.pick([1, 4, 6]);
  const fields = Array.from({ length: count }, (_, field) =>
    some(random, random.chance(0.2) ? 3 : 1, () => term(field % 5, random)).join(random.chance(0.95) ? ',' : ',,'),
  );
  const prefix = random.chance(0.95) ? '' : random.pick([' ', 'TZ=UTC ', 'CRON_TZ=UTC ', '\ufeff']);
  return prefix + fields.join(random.chance(0.9) ? ' ' : random.pick(['  ', '\t', '\n', '\u00a0', '\u0085', '\u200b']));
}
