// Compares each library's public API with its committed report. `--update` rewrites the reports.
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { join, resolve } from 'node:path';

const update = process.argv.includes('--update');

function isCurrent(name) {
  const folder = resolve('packages', name);
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: join(folder, 'dist/index.d.ts'),
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: { strict: true, module: 'node16', target: 'es2022', types: [], skipLibCheck: true },
          files: ['dist/index.d.ts'],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: 'api-report',
        reportFolder: folder,
        reportTempFolder: resolve('.cache/api', name),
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

const stale = ['core', 'cdk8s', 'cdktf', 'policy', 'platform'].filter((name) => !isCurrent(name));
if (stale.length > 0) {
  console.error(
    `The public API of ${stale.join(', ')} differs from its report. If it has only grown, run: npm run api`,
  );
  process.exit(1);
}
