import { join } from 'node:path';
import * as core from '@kubeloom/core';
import { canonical, noLateValues, withoutDefaults } from '@kubeloom/core/internal';
import ts from 'typescript';
import { importManifests, type ImportOptions } from '..';

export function workload(name: string, container: any = {}, pod: any = {}, spec: any = {}, kind = 'Deployment'): any {
  const template = {
    metadata: { labels: { app: name } },
    spec: { containers: [{ name: 'main', image: 'app:1', ...container }], ...pod },
  };
  return {
    apiVersion: 'apps/v1',
    kind,
    metadata: { name },
    spec: { selector: { matchLabels: { app: name } }, template, ...spec },
  };
}

export function object(type: string, metadata: any, body: any = {}): any {
  const [apiVersion, kind] = type.split(' ');
  return { apiVersion, kind, metadata: typeof metadata === 'string' ? { name: metadata } : metadata, ...body };
}

/** Imports, then loads the module by way of TypeScript and not as the importer does. */
export async function imported(objects: readonly any[], options: Partial<ImportOptions> = {}) {
  const manifests = objects.map((each, index) => ({ object: each, file: 'in.yaml', line: index + 1 }));
  const defaults = { includeSecrets: false, coreSpecifier: '@kubeloom/core', bundleName: 'app' };
  const { source, summary } = await importManifests(manifests, { ...defaults, ...options });
  const { outputText } = ts.transpileModule(source, {
    compilerOptions: { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 },
  });
  const exports: any = {};
  new Function('require', 'exports', outputText)(() => core, exports);
  const { objects: rendered, diagnostics } = core.compile(exports.default);
  return { source, summary, exports, rendered, errors: diagnostics.filter(({ severity }) => severity === 'error') };
}

/** In the form that the server stores, less its defaults, and by identity. */
export function stored(objects: readonly any[]): Record<string, unknown> {
  return Object.fromEntries(
    objects.map((each) => [
      `${each.apiVersion} ${each.kind}/${each.metadata.namespace}/${each.metadata.name}`,
      withoutDefaults(canonical(each, noLateValues)),
    ]),
  );
}

/** What `tsc --strict` says of modules that import core. */
export function typeErrors(sources: readonly string[]): string[] {
  const files = new Map(sources.map((source, index) => [join(__dirname, `module-${index}.ts`), source]));
  const options: ts.CompilerOptions = {
    strict: true,
    noUnusedLocals: true,
    target: ts.ScriptTarget.ES2022,
    lib: ['lib.es2023.d.ts'],
    module: ts.ModuleKind.Node16,
    types: [],
    paths: { '@kubeloom/core': [join(__dirname, '../../../../core/src/index.ts')] },
  };
  const host = ts.createCompilerHost(options);
  const program = ts.createProgram([...files.keys()], options, {
    ...host,
    getSourceFile: (name, version) =>
      files.has(name) ? ts.createSourceFile(name, files.get(name)!, version) : host.getSourceFile(name, version),
  });
  return [...files.keys()].flatMap((name) => {
    const file = program.getSourceFile(name)!;
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ messageText, start = 0 }) =>
        `${ts.flattenDiagnosticMessageText(messageText, ' ').slice(0, 300)} At: ${JSON.stringify(file.text.slice(Math.max(0, start - 100), start + 60))}`,
    );
  });
}
