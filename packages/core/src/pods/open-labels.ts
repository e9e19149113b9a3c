// A label may hold an input. Its value is then not known, but it surely equals any other that is made in the same way.
import { describeValue, keyOf, type Expr } from '../expressions';

const OPEN = '\x92';

/** Text that is the same for values that are made alike. */
export const openLabel = (value: Expr): string => describeValue(value) + OPEN + keyOf(value);

/** Whether a label's value is known now. */
export const isCertain = (label: string | null | undefined): boolean => label !== null && !label?.includes(OPEN);

export const shownLabel = (label: string | null | undefined): string => label?.split(OPEN)[0] ?? '?';
