import { gzipSync } from 'node:zlib';
import type { Report } from './codes';

const SECRET_BYTES = 2 ** 20;
const BASE64 = 4 / 3;
/** More than a release outgrows its compressed text by. Below that, the exact sum is not worth its time. */
const GROWTH = 5;

/** Helm keeps each file in Base64 beside what it renders to, compressed and in Base64 again, in one Secret. */
export function checkSize(files: Readonly<Record<string, string>>, report: Report): void {
  const entries = Object.entries(files);
  const rendered = entries.flatMap(([path, text]) => (path.startsWith('templates/') ? `${path}\n${text}` : []));
  if (gzipSync(Object.values(files).join(''), { level: 1 }).length * GROWTH < SECRET_BYTES) return;
  const stored = entries.map(([path, text]) => [path, Buffer.from(text).toString('base64')]);
  const bytes = gzipSync(JSON.stringify([stored, rendered])).length * BASE64;
  if (bytes < SECRET_BYTES) return;
  report('helm/too-large', {
    message: `A release of this chart takes about ${(bytes / SECRET_BYTES).toFixed(1)} MiB, and Helm keeps it in a Secret of at most 1 MiB.`,
    fix: 'Split the bundle into several charts.',
  });
}
