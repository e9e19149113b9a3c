import { codes as checkCodes } from '../diagnostics/check-codes';
import { show } from '../diagnostics/wording';
import { modelCodes } from '../diagnostics/model-codes';
import type { Severity } from '../diagnostics/diagnostic';
import type { Reader } from './reader';
import { definitionReader, isText } from './policy-reader';
import type { RuleData } from '../intents/rule';
import type { RuleOptions } from '../intents/types/rules';

/** A rule that is known to be well formed. */
export interface ReadRule extends RuleOptions {
  readonly id: string;
  readonly severity: Severity;
}

const CHECKS = ['object', 'pod', 'container', 'env'];
const FIELDS = ['summary', 'fix', 'severity', 'undecided', 'kinds', ...CHECKS];
const ID = /^[\w.-]+(\/[\w.-]+)*$/;

const isOurs = (id: string): boolean => Object.hasOwn(checkCodes, id) || Object.hasOwn(modelCodes, id);

export function readRule({ id, options }: RuleData, outer: Reader): ReadRule | undefined {
  const read = definitionReader(`Rule ${show(id)}`, options.site, outer);
  const fields = read.fields(read.stored(options), FIELDS, []);
  const severity = read.choice(fields.severity, ['error', 'warning'], ['severity']) ?? 'error';
  const undecided = read.choice(fields.undecided, ['report', 'pass'], ['undecided']);
  if (typeof id !== 'string' || !ID.test(id) || isOurs(id)) {
    const fix = "Use letters, digits and dashes under a prefix of your own, such as 'acme/no-latest'.";
    return read.fail('policy/invalid', [], "The id is malformed, or is one of kubeloom's own codes.", fix);
  }

  const checks = CHECKS.filter((check) => fields[check] != null);
  if (checks.length === 0 || checks.some((check) => typeof fields[check] !== 'function')) {
    const fix = 'Give a function as `object`, `pod`, `container` or `env`.';
    return read.fail('policy/invalid', [], 'It has no check, or one that is not a function.', fix);
  }
  const { kinds, summary, fix } = fields;
  if (kinds != null && !(Array.isArray(kinds) && kinds.every((kind) => typeof kind === 'string')))
    return read.expected('a list of kinds', kinds, ['kinds']);
  if (!isText(fix, ['fix'], read) || (summary != null && !isText(summary, ['summary'], read))) return undefined;
  return { ...fields, id, fix, severity, undecided };
}
