import { formatDiagnostic } from '@kubeloom/core';
import { terraformModule } from '@kubeloom/terraform';
import { writeAsOne } from './job';
import { bundles } from './model';

for (const bundle of bundles()) {
  const { files, diagnostics } = terraformModule(bundle);
  if (diagnostics[0]) throw new Error(formatDiagnostic(diagnostics[0]));
  writeAsOne(bundle.name, files);
}
