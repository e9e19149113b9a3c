import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatDiagnostic } from '@kubeloom/core';
import { terraformModule } from '@kubeloom/terraform';
import { job } from './job';
import { bundles } from './model';

for (const bundle of bundles()) {
  const { files, diagnostics } = terraformModule(bundle);
  if (diagnostics[0]) throw new Error(formatDiagnostic(diagnostics[0]));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(job.outdir, `${bundle.name}.${name}`), text);
}
