import { asData, describeValue, isLate, titleOf as titleOfId, type Data } from '@kubeloom/core/internal';

const text = (value: unknown): string => (typeof value === 'string' || isLate(value) ? describeValue(value) : '');

/** Of an object that has not been checked. Empty when there is none. */
export const nameOf = ({ metadata }: Data): string => text(asData(metadata).name);

/** Empty when there is none. */
export const namespaceOf = ({ metadata }: Data): string => text(asData(metadata).namespace);

/** `Kind/name`. An object with only a `generateName` goes by that. */
export function titleOf(object: Data): string {
  return titleOfId({ kind: text(object.kind), name: nameOf(object) || text(asData(object.metadata).generateName) });
}
