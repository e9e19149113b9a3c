import { rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readDefinitions } from '@kubeloom/crds';
import { typesModule } from '@kubeloom/crds/internal';
import ts from 'typescript';
import { root, sampleFolder } from '../../manual/testing/samples';

/** What `kubeloom types` writes for these definitions. */
export const kindsSource = (crds: readonly unknown[]): string =>
  typesModule(readDefinitions(crds), '@kubeloom/core').source;

/** A folder whose modules find kubeloom as a user's would. It is removed after the suite. */
export function scratchFolder(): string {
  const folder = sampleFolder();
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Writes modules into a scratch folder. Gives each one's path. */
export function project<Name extends string>(modules: Record<Name, string>): Record<Name, string> {
  const folder = scratchFolder();
  const files = Object.entries<string>(modules).map(([name, source]) => {
    writeFileSync(join(folder, `${name}.ts`), source);
    return [name, join(folder, `${name}.ts`)];
  });
  return Object.fromEntries(files);
}

export function programOf(...files: string[]): ts.Program {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  return ts.createProgram(files, { ...options, noUnusedLocals: true, noEmit: false, emitDeclarationOnly: true });
}

export function typeErrors(program: ts.Program): string[] {
  return program
    .getRootFileNames()
    .map((file) => program.getSourceFile(file))
    .flatMap((source) => [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)])
    .map(({ file, start = 0, messageText }) => {
      const place = `${basename(file!.fileName)}:${file!.getLineAndCharacterOfPosition(start).line + 1}`;
      return `${place}: ${ts.flattenDiagnosticMessageText(messageText, ' ').slice(0, 600)}`;
    });
}
