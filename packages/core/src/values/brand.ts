// Brands are registered symbols, so that one copy of core can compile what another has made.
const BRAND = Symbol.for('kubeloom.brand');

export type Brand =
  | 'intent'
  | 'reference'
  | 'bundle'
  | 'policy'
  | 'rule'
  | 'exemption'
  | 'input'
  | 'expression'
  | 'loop'
  | 'definition'
  | 'snapshot'
  | 'missing-variable'
  | 'process-text'
  | 'literal-text'
  | 'unless-scaled';

/**
 * Returns a maker of frozen, branded values that share `methods`.
 * They are not object literals, so copying and merging treat each as one whole value.
 */
export function branded(brand: Brand, methods: object = {}): <T extends object>(fields: T) => T {
  const prototype = Object.defineProperties({ [BRAND]: brand }, Object.getOwnPropertyDescriptors(methods));
  return (fields) => Object.freeze(Object.assign(Object.create(prototype), fields));
}

/** Text that has a brand and is a string in all else but `typeof`. */
export function brandedText(brand: Brand, text: string): string {
  return Object.freeze(Object.assign(new String(text), { [BRAND]: brand })) as unknown as string;
}

export function brandOf(value: unknown): Brand | undefined {
  return typeof value === 'object' && value !== null ? (value as { [BRAND]?: Brand })[BRAND] : undefined;
}
