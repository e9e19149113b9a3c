import { foreign } from '../../expressions';

class Lazy {
  readonly produce = (): string => 'late';
}

/** A late value of each shape that a toolchain has. */
export const lateString = '${late}';
export const lateNumber = -1.888154589708815e289;
export const lateObject: any = new Lazy();

export const tokens = {
  read: (value) =>
    value === lateObject || value === lateNumber || (typeof value === 'string' && value.includes(lateString))
      ? foreign(value)
      : undefined,
  write: () => lateString,
};
