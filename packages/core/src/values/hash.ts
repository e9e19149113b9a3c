import type * as Crypto from 'node:crypto';

let crypto: typeof Crypto | undefined;

export function sha256(text: string, length: number): string {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- it is slow to load, and many bundles hash nothing
  crypto ??= require('node:crypto') as typeof Crypto;
  return crypto.createHash('sha256').update(text).digest('hex').slice(0, length);
}
