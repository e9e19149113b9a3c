import { formatDiagnostic } from '@kubeloom/core';
import { renderFolder } from '@kubeloom/manifests';
import { writeAsOne } from './job';
import { bundles } from './model';

for (const bundle of bundles()) {
  const { files, diagnostics } = renderFolder(bundle);
  if (diagnostics[0]) throw new Error(formatDiagnostic(diagnostics[0]));
  writeAsOne(bundle.name, files);
}
