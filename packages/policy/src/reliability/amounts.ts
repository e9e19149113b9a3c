import { quantity, type k8s, type RuleContext, type Verdict } from '@kubeloom/core';

/** Whether an amount is set and above zero: to Kubernetes, a zero is the same as none. */
export function needsAmount(
  { isLate, known }: RuleContext,
  amount: k8s.Quantity | undefined,
  section: 'requests' | 'limits',
  resource: string,
): Verdict {
  if (isLate(amount)) return (known(amount).min ?? 0) > 0 ? 'pass' : 'unknown';
  if (amount !== undefined && !isZero(amount)) return 'pass';
  const what = `${resource} ${section === 'limits' ? 'limit' : 'request'}`;
  const message =
    amount === undefined ? `The container has no ${what}.` : `The ${what} is 0, which is the same as none.`;
  return { at: ['resources', section, resource], message };
}

function isZero(amount: k8s.Quantity): boolean {
  try {
    return quantity.compare(amount, 0) === 0;
  } catch {
    // What is no quantity has a diagnostic of its own.
    return false;
  }
}
