// A label may hold an input. Its value is then not known, but it surely equals any other that is made in the same way.
import { describeValue, isCall, isLate, nodesIn, type Expr } from '../expressions';

import { sha256 } from '../values/hash';

const OPEN = '\x92';

/** Text that is the same for values that are made alike. */
export function openLabel(value: Expr): string {
  // A description does not tell these apart, so each goes by its identity.
  const opaque = nodesIn(value).filter(
    (each) => isCall(each, 'map') || (isLate(each) && (each.is === 'foreign' || each.is === 'item')),
  );
  const hidden = nodesIn(value).flatMap((each) =>
    isCall(each, 'sha256') || isCall(each, 'shared') ? describeValue(each.args[0]) : [],
  );
  return [describeValue(value), sha256([...opaque, ...hidden].join(), 16)].join(OPEN);
}

/** Whether a label's value is known now. */
export const isCertain = (label: string | null | undefined): boolean => label !== null && !label?.includes(OPEN);

export const shownLabel = (label: string | null | undefined): string => label?.split(OPEN)[0] ?? '?';
