import { show } from '../diagnostics/wording';
import { call, RELEASE_NAME, type Value } from '../expressions';
import { handleOf, misuse, operand } from '../inputs/handle';
import type { TextValue } from '../inputs/text';
import type { Input } from '../inputs/types';
import { cached } from '../values/cached';

/** The two values by which the users of a chart choose its names. */
export interface FullnameOptions {
  /** Stands for the chart's name, unless it is empty. Default: none. */
  readonly nameOverride?: TextValue | undefined;
  /** The whole name, unless it is empty. Default: none. */
  readonly fullnameOverride?: TextValue | undefined;
}

const LONGEST = 63;
const HASH_LENGTH = 8;
/** Their controllers add 11 characters, and make a label of the result. */
const LONGEST_OF = new Map([
  ['CronJob', 52],
  ['StatefulSet', 52],
]);

const cut = (name: Value, length: number): Value => call('trimSuffix', call('truncate', name, length), '-');

function overridden(given: TextValue | undefined, otherwise: Value): Value {
  if (given === undefined) return otherwise;
  const text = call('text', operand(given, fullname, 'An override of `fullname` is'));
  return call('when', call('isSet', text), text, otherwise);
}

/** A name that is too long ends in a hash of all of it, so that no two are cut to the same text. */
function fitted(name: Value, length: number): Value {
  const stem = call('trimSuffix', cut(name, length - HASH_LENGTH - 1), '.');
  const short = call('text', stem, '-', call('sha256', name, HASH_LENGTH));
  return call('when', call('equals', call('truncate', name, length), name), name, short);
}

/**
 * Helm's usual rule, for a bundle's `names`. An object that is named like the chart gets the full name: `RELEASE-CHART`,
 * or `RELEASE` if that contains the chart's name. One named `redis` or `CHART-redis` gets the full name and `-redis`.
 */
export function fullname(chart: string, options: FullnameOptions = {}): (name: string, kind?: string) => Input<string> {
  if (typeof chart !== 'string' || chart === '')
    throw misuse(fullname, `\`fullname\` was given ${show(chart)}.`, "Give the chart's name, as in `fullname('web')`.");
  const own = call('shared', overridden(options.nameOverride, chart), 'name');
  const usual = call('when', call('contains', RELEASE_NAME, own), RELEASE_NAME, call('text', RELEASE_NAME, '-', own));
  // `shared` keeps a choice in one piece, so that it is cut once and not in each branch.
  const whole = call('shared', overridden(options.fullnameOverride, usual), 'uncut');
  const full = call('shared', cut(whole, LONGEST), 'fullname');
  const made = new Map<string, Input<string>>();

  return (name, kind = '') => {
    const length = LONGEST_OF.get(kind) ?? LONGEST;
    const suffix = name === chart ? '' : `-${name.startsWith(`${chart}-`) ? name.slice(chart.length + 1) : name}`;
    return cached(made, `${length}${suffix}`, () => {
      const label = `fullname${suffix}${length === LONGEST ? '' : `-${length}`}`;
      const isFull = suffix === '' && length === LONGEST;
      return handleOf(
        isFull ? full : call('shared', fitted(call('text', full, suffix), length), label),
      ) as Input<string>;
    });
  };
}
