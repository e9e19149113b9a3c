const BASE64 = /^[A-Za-z\d+/]*={0,2}$/;
const isByte = (value: unknown): boolean =>
  Number.isInteger(value) && value === Number(value) % 256 && Number(value) >= 0;

/** Whether the server can decode the text. It passes over line breaks, as `Buffer` does. */
export function isBase64(text: string): boolean {
  const joined = text.replace(/[\r\n]/g, '');
  return joined.length % 4 === 0 && BASE64.test(joined);
}

/** The text that the server stores, which has no line breaks. `undefined` where it would refuse the value. */
export function canonicalBase64(value: unknown): string | undefined {
  // Go reads bytes from a list of numbers too.
  if (Array.isArray(value) && value.every(isByte)) return Buffer.from(value).toString('base64');
  return typeof value === 'string' && isBase64(value) ? Buffer.from(value, 'base64').toString('base64') : undefined;
}
