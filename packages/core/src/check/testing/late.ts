import type { LateValues } from '../../values/late';

class Lazy {
  readonly produce = (): string => 'late';
}

/** A late value of each shape that a toolchain has. */
export const lateString = '${late}';
export const lateNumber = -1.888154589708815e289;
export const lateObject: any = new Lazy();

export const late: LateValues = {
  isLate: (value) =>
    value === lateObject || value === lateNumber || (typeof value === 'string' && value.includes(lateString)),
  text: () => lateString,
  base64: () => lateString,
  hash: () => lateString,
};
