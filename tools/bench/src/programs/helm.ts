import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { helmChart } from '@kubeloom/helm';
import { job } from './job';
import { bundles } from './model';

for (const bundle of bundles()) {
  const folder = join(job.outdir, bundle.name);
  mkdirSync(join(folder, 'templates'), { recursive: true });
  for (const [path, text] of Object.entries(helmChart(bundle).files)) writeFileSync(join(folder, path), text);
}
