import { asData, formatPath, getOwn, listOf, type JsonSchema } from '@kubeloom/core/internal';
import type { Walk } from './walk';

export type CheckValue = (value: unknown, schema: JsonSchema, walk: Walk) => void;

interface Trial {
  readonly schema: JsonSchema;
  readonly walk: Walk;
  /** `undefined` when a late value keeps us from telling. */
  readonly fits: boolean | undefined;
}

/** `allOf`, `anyOf`, `oneOf` and `not`. */
export function checkAlternatives(value: unknown, schema: JsonSchema, walk: Walk, check: CheckValue): void {
  const { allOf, anyOf, oneOf, not } = schema;
  if (!allOf && !anyOf && !oneOf && !not) return;

  function attempt(branch: JsonSchema): Trial {
    const nested = walk.nested();
    check(value, branch, nested);
    walk.isUnsure ||= nested.isUnsure;
    walk.problems.push(...nested.problems.filter(({ code }) => code === 'custom/not-checked'));
    const fails = nested.problems.some(({ code }) => code !== 'custom/not-checked');
    return { schema: branch, walk: nested, fits: fails ? false : nested.isUnsure ? undefined : true };
  }

  for (const trial of (allOf ?? []).map(attempt)) if (trial.fits === false) walk.problems.push(...trial.walk.problems);
  for (const branches of [anyOf, oneOf]) {
    if (!branches?.length) continue;
    const trials = branches.map(attempt);
    const fitting = trials.filter(({ fits }) => fits);
    if (trials.every(({ fits }) => fits === false)) reportNone(trials, walk);
    else if (branches === oneOf && fitting.length > 1) reportSeveral(fitting, walk);
  }
  if (not && attempt(not).fits) reportForbidden(value, not, walk);
}

const formsOf = (trials: readonly Trial[]): string[] =>
  trials.map(({ schema }) => schema.required?.join(' with ') ?? '');

function reportNone(trials: readonly Trial[], walk: Walk): void {
  const firsts = trials.flatMap((trial) => trial.walk.problems.slice(0, 1));
  const forms = formsOf(trials);
  if (forms.every(Boolean) && firsts.every(({ code }) => code === 'schema/missing-field')) {
    return walk.report('schema/one-of', `${walk.field} is missing a required field.`, `Set ${listOf(forms)}.`);
  }
  const fixes = firsts.map(({ fix, pointer }) =>
    pointer.length > walk.path.length ? `${fix} (${formatPath(pointer.slice(walk.path.length))})` : fix,
  );
  const message = `${walk.field} matches none of the alternatives (anyOf or oneOf) in the CRD.`;
  walk.report('schema/one-of', message, [...new Set(fixes)].slice(0, 4).join(' Or: '));
}

function reportSeveral(fitting: readonly Trial[], walk: Walk): void {
  const forms = formsOf(fitting);
  const message = forms.every(Boolean)
    ? `${walk.field} sets ${listOf(forms, 'and')}, but only one of them is allowed.`
    : `${walk.field} matches ${fitting.length} of the alternatives (oneOf) in the CRD, but must match exactly one.`;
  walk.report('schema/one-of', message, 'Keep only one of them.');
}

function reportForbidden(value: unknown, not: JsonSchema, walk: Walk): void {
  const named = [not, ...(not.anyOf ?? []), ...(not.allOf ?? [])].flatMap(({ required = [] }) => required);
  const fields = [...new Set(named)].filter((key) => getOwn(asData(value), key) !== undefined);
  if (fields.length === 0) {
    return walk.report(
      'schema/unsupported-value',
      `${walk.opening(value)}, which the CRD does not allow.`,
      'Use another value.',
    );
  }
  const message = `${walk.field} sets ${listOf(fields, 'and')}, which the CRD does not allow.`;
  walk.report('schema/one-of', message, `Remove ${listOf(fields)}.`);
}
