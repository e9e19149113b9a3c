import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** What each program is told: `node PROGRAM SERVICES BUNDLES OUTDIR`. */
export const job = {
  services: Number(process.argv[2]),
  bundles: Number(process.argv[3]),
  outdir: process.argv[4] ?? '',
};

export const IMAGE = 'registry.example/shop/web:1.4.2';
export const NAMESPACE = 'bench';

export function serviceNames(): string[] {
  return Array.from({ length: job.services }, (_, index) => `service-${index}`);
}

/** Nine of a service's ten variables. The tenth comes from its ConfigMap. */
export function variablesOf(name: string): [string, string][] {
  return Array.from({ length: 9 }, (_, index) => [`SETTING_${index}`, `${name}-value-${index}`]);
}

/** Writes an output's files as one, as the peers do: the library call returns text, and the disk's speed is not its own. */
export function writeAsOne(name: string, files: Readonly<Record<string, string>>): void {
  writeFileSync(join(job.outdir, name), Object.values(files).join('\n'));
}
