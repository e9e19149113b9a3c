// Compares each public entry point with its committed report. `--update` rewrites the reports.
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { join } from 'node:path';
import { packages, root } from './packages.mjs';

const update = process.argv.includes('--update');

function isCurrent({ name, folder }, { file }) {
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: join(folder, `dist/${file}.d.ts`),
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: { strict: true, module: 'node16', target: 'es2022', types: [], skipLibCheck: true },
          files: [`dist/${file}.d.ts`],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: file === 'index' ? 'api-report' : `api-report-${file}`,
        reportFolder: folder,
        reportTempFolder: join(root, '.cache/api', name),
        includeForgottenExports: true,
      },
      messages: {
        extractorMessageReporting: { default: { logLevel: 'none' } },
        tsdocMessageReporting: { default: { logLevel: 'warning' } },
      },
    },
  });
  const messageCallback = (message) => (message.handled = message.logLevel === 'info');
  return Extractor.invoke(config, { localBuild: update, messageCallback }).succeeded;
}

const stale = packages.flatMap((each) =>
  each.entries.filter((entry) => entry.isPublic && !isCurrent(each, entry)).map(({ specifier }) => specifier),
);
if (stale.length > 0) {
  console.error(
    `The public API of ${stale.join(', ')} differs from its report. If it has only grown, run: npm run api`,
  );
  process.exit(1);
}
