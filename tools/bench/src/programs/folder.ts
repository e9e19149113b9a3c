import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatDiagnostic } from '@kubeloom/core';
import { renderFolder } from '@kubeloom/manifests';
import { job } from './job';
import { bundles } from './model';

for (const bundle of bundles()) {
  const { files, diagnostics } = renderFolder(bundle);
  if (diagnostics[0]) throw new Error(formatDiagnostic(diagnostics[0]));
  // One write, as the peer has: the library call returns files, and the disk's speed is not its own.
  writeFileSync(join(job.outdir, `${bundle.name}.yaml`), Object.values(files).join('---\n'));
}
