import { join } from 'node:path';
import ts from 'typescript';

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
