// Durations are nanoseconds.
export const MILLISECOND = 1_000_000n;
export const SECOND = 1000n * MILLISECOND;
export const MINUTE = 60n * SECOND;
export const HOUR = 60n * MINUTE;

const GO_UNITS: Readonly<Record<string, bigint>> = {
  ...{ ns: 1n, us: 1000n, '\u00b5s': 1000n, '\u03bcs': 1000n },
  ...{ ms: MILLISECOND, s: SECOND, m: MINUTE, h: HOUR },
};

/** As Go's `time.ParseDuration` reads one, such as `1h30m` or `-1.5s`. */
export function parseGoDuration(text: string): bigint | undefined {
  const unsigned = text.replace(/^[-+]/, '');
  if (unsigned === '0') return 0n;
  let total = 0n;
  let read = 0;
  for (const [part, whole = '', fraction = '', name = ''] of unsigned.matchAll(
    /(\d*)(?:\.(\d*))?([nu\u00b5\u03bcm]?s|m|h)/gy,
  )) {
    if (whole + fraction === '') return undefined;
    total += (BigInt(whole + fraction) * (GO_UNITS[name] ?? 0n)) / 10n ** BigInt(fraction.length);
    read += part.length;
  }
  const signed = text.startsWith('-') ? -total : total;
  return read > 0 && read === unsigned.length && BigInt.asIntN(64, signed) === signed ? signed : undefined;
}
