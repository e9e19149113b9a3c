import { createHash } from 'node:crypto';

export function sha256(text: string, length: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length);
}
