const SURROGATE = /[\ud800-\udfff]/;

/** The number of code points, which is how the server measures a string. */
export const lengthOf = (text: string): number => (SURROGATE.test(text) ? [...text].length : text.length);
