const BASE64 = /^[A-Za-z\d+/]*={0,2}$/;
const isByte = (value: unknown): boolean =>
  Number.isInteger(value) && value === Number(value) % 256 && Number(value) >= 0;

/** The text that the server stores, which has no line breaks. `undefined` where it would refuse the value. */
export function canonicalBase64(value: unknown): string | undefined {
  // Go reads bytes from a list of numbers too.
  if (Array.isArray(value) && value.every(isByte)) return Buffer.from(value).toString('base64');
  if (typeof value !== 'string') return undefined;
  const text = value.replace(/[\r\n]/g, '');
  return text.length % 4 === 0 && BASE64.test(text) ? Buffer.from(text, 'base64').toString('base64') : undefined;
}
