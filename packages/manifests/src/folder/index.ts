import type { Bundle, CompileOptions, Diagnostic } from '@kubeloom/core';
import { build, didYouMean, show, throwOnErrors, today } from '@kubeloom/core/adapter';
import { folderFiles, YAML } from './files';
import { outputChecks, outputSubjects } from './objects';

/** Options of `renderFolder`. */
export interface RenderFolderOptions {
  /** The namespace of objects that get none from the intent or the bundle. Default: they get none. */
  readonly namespace?: string | undefined;
  /** The values of the bundle's inputs, by name. Default: each has its `default`, and one with none is an error. */
  readonly inputs?: CompileOptions['inputs'] | undefined;
  /** What to do with a Secret that holds values: fail, leave it out, or write it. Default: `'refuse'`. */
  readonly secrets?: 'refuse' | 'omit' | 'include' | undefined;
  /** Turns `after` into Argo CD sync waves. Default: `false`, and `after` on a Job gives a warning. */
  readonly syncWaves?: boolean | undefined;
}

/** A bundle as a folder for Argo CD, Flux or `kubectl apply -k`. */
export interface RenderedFolder {
  /** The text of each file, by its name: one for each object, and `kustomization.yaml`. */
  readonly files: Readonly<Record<string, string>>;
  /** The warnings. */
  readonly diagnostics: readonly Diagnostic[];
}

const OPTIONS = ['namespace', 'inputs', 'secrets', 'syncWaves'] satisfies (keyof RenderFolderOptions)[];

/** The files of `kubeloom render --out`. It writes nothing, and throws if the bundle has errors. */
export function renderFolder(bundle: Bundle, options: RenderFolderOptions = {}): RenderedFolder {
  const unknown = Object.keys(options).find((name) => !(OPTIONS as string[]).includes(name));
  if (unknown !== undefined)
    throw new Error(`renderFolder has no option ${show(unknown)}. ${didYouMean(unknown, OPTIONS)}`.trim());
  const { secrets = 'refuse', syncWaves, ...compileOptions } = options;
  if (!['refuse', 'omit', 'include'].includes(secrets))
    throw new Error(`renderFolder: \`secrets\` is ${show(secrets)}. Give 'refuse', 'omit' or 'include'.`);

  const output = { secrets, syncWaves, isFolder: true };
  const built = build(bundle, { ...compileOptions, date: today(), ...outputChecks(output) });
  throwOnErrors(bundle?.name ?? '', built.diagnostics);
  return { files: folderFiles(outputSubjects(built, output), built, YAML), diagnostics: built.diagnostics };
}
