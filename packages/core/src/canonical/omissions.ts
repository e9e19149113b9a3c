import type { Field, StructType } from '../schema/types';
import { isData } from '../values/data';

/** Of a whole object, or of one inside another, as a claim template is. */
export function isStatus(struct: StructType, key: string, value: unknown): boolean {
  return key === 'status' && isData(value) && struct.fields.has('metadata');
}

/** Whether the server takes this value, already canonical, for a field that was left out. */
export function isEmpty(value: unknown, { type, dropsZero }: Field): boolean {
  switch (type.is) {
    case 'list':
      return Array.isArray(value) && value.length === 0;
    case 'map':
      return isData(value) && Object.keys(value).length === 0;
    case 'string':
    case 'bytes':
      return dropsZero === true && value === '';
    case 'boolean':
      return dropsZero === true && value === false;
    default:
      return dropsZero === true && value === 0;
  }
}
