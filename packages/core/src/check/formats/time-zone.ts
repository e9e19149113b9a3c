import { text } from './define';
import { remembered } from '../../values/remembered';

/** JavaScript also knows abbreviations such as PST, which the IANA database, and so the server, does not. */
const THREE_LETTER_ZONES = 'CET EET EST GMT HST MET MST PRC ROC ROK UCT UTC WET'.split(' ');

function resolveZone(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

function isTimeZone(name: string): boolean {
  // The database's placeholder, which JavaScript leaves out.
  if (name === 'Factory') return true;
  if (name.length === 3) return THREE_LETTER_ZONES.includes(name);
  if (!/^[A-Z][\w+-]*(\/[A-Z][\w+-]*)*$/.test(name) || name.startsWith('SystemV/')) return false;
  // An alias resolves to another name, which says nothing of its own case.
  if (/\/[A-Z_]{4,}$|^Etc\/(Utc|Uct|Gmt)/.test(name)) return false;
  const resolved = resolveZone(name);
  // JavaScript ignores case, and the server does not.
  return resolved !== undefined && (resolved === name || resolved.toLowerCase() !== name.toLowerCase());
}

export const timeZone = text(
  'cron/unknown-time-zone',
  'a known time zone',
  'Use a name from the IANA database, with the same capitalization, such as "Europe/Paris" or "Etc/UTC".',
  remembered(isTimeZone),
);
