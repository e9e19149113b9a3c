import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile, formatDiagnostic } from '@kubeloom/core';
import { job } from './job';
import { bundles } from './model';

const objects = bundles().flatMap((bundle) => {
  const { objects, diagnostics } = compile(bundle);
  if (diagnostics[0]) throw new Error(formatDiagnostic(diagnostics[0]));
  return objects;
});
writeFileSync(join(job.outdir, 'objects.json'), JSON.stringify(objects));
