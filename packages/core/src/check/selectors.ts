import type { LabelSelector, LabelSelectorRequirement } from '../generated/types';
import type { Seen } from './walk/spec';

export type Labels = Seen<Record<string, string>>;
export type Selector = Seen<LabelSelector>;

/** Whether a selector matches some labels. `undefined` when that rests on an unknown value. */
export function matches(selector: Selector, labels: Labels | null | undefined): boolean | undefined {
  if (labels === null) return undefined;
  let known = selector.matchLabels !== null && selector.matchExpressions !== null;
  for (const key in selector.matchLabels) {
    const [wanted, value] = [selector.matchLabels[key], valueOf(labels, key)];
    if (wanted === null || value === null) known = false;
    else if (wanted !== value) return false;
  }
  for (const requirement of selector.matchExpressions ?? []) {
    const verdict = meets(requirement, labels);
    if (verdict === false) return false;
    known &&= verdict === true;
  }
  return known || undefined;
}

function valueOf(labels: Labels | undefined, key: string): string | null | undefined {
  return labels && Object.hasOwn(labels, key) ? labels[key] : undefined;
}

function meets(
  { key, operator, values }: Seen<LabelSelectorRequirement>,
  labels: Labels | undefined,
): boolean | undefined {
  if (!key || !operator) return undefined;
  const value = valueOf(labels, key);
  if (operator === 'Exists' || operator === 'DoesNotExist') return (value !== undefined) === (operator === 'Exists');
  if (value === null || !values?.length || values.includes(null)) return undefined;
  return (value !== undefined && values.includes(value)) === (operator === 'In');
}

export function selectsAll({ matchLabels, matchExpressions }: Selector): boolean {
  if (matchLabels === null || matchExpressions === null || matchExpressions?.length) return false;
  for (const _ in matchLabels) return false;
  return true;
}

/** As kubectl writes it. */
export function describe({ matchLabels, matchExpressions }: Selector): string {
  const pairs = Object.entries(matchLabels ?? {}).map(([key, value]) => `${key}=${value ?? '?'}`);
  const terms = (matchExpressions ?? []).map(
    ({ key, operator, values }) => `${key} ${operator}${values ? ` (${values.join(',')})` : ''}`,
  );
  return `{${[...pairs, ...terms].join(', ')}}`;
}
