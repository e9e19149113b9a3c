import type { Random } from '../../testing/random';

const SUFFIXES = ['', '', 'n', 'u', 'm', 'k', 'M', 'G', 'T', 'P', 'E', 'Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'];
const WRONG_SUFFIXES = ['K', 'GB', 'gi', 'i', 'e', 'mi', ' Gi', 'e1.5', 'Ki1', 'e+', 'x', '.', '\t'];
const ROUND_DIGITS = ['', '0', '1', '5', '25', '125', '512', '1000', '1024', '2000', '2048', '0009765625', '953125'];

/** Mostly quantities, and near misses, written in every way that the grammar allows. */
export function randomQuantity(random: Random): string | number {
  const digits = (): string =>
    random.chance(0.5)
      ? random.pick(ROUND_DIGITS)
      : Array.from({ length: random.pick([1, 2, 3, 3, 6, 9, 12, 18, 19, 22]) }, () =>
          random.pick([...'0001234567899']),
        ).join('');
  const number = digits() + (random.chance(0.45) ? `.${digits()}` : '');
  const exponent = `${random.pick(['e', 'E'])}${random.pick(['', '+', '-'])}${random.int(0, 24)}`;
  if (random.chance(0.1)) return Number(`${random.int(0, 9999)}${exponent}`);
  const suffix = random.chance(0.2) ? exponent : random.pick(random.chance(0.9) ? SUFFIXES : WRONG_SUFFIXES);
  const padding = random.chance(0.03) ? ' ' : '';
  return padding + random.pick(['', '', '', '', '+', '-']) + number + suffix + padding;
}
