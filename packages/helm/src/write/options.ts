import type { CompileOptions, Diagnostic } from '@kubeloom/core';
import type { ReplaceOptions } from '@kubeloom/core/adapter';

/** Options of {@link helmChart}. A model's file gives them to the command as its `helm` export. */
export interface HelmChartOptions extends ReplaceOptions {
  /** The chart's name. Default: the bundle's. */
  readonly name?: string | undefined;
  /** The chart's version, in SemVer. Default: `'0.1.0'`. */
  readonly version?: string | undefined;
  /** The version of the application that the chart installs. Default: none. */
  readonly appVersion?: string | undefined;
  /** For `Chart.yaml` and the README. Default: none. */
  readonly description?: string | undefined;
  /** The namespace of objects that get none from the intent or the bundle. Default: the release's. */
  readonly namespace?: string | undefined;
  /** New defaults for `values.yaml`, by input name. Default: the inputs' own. */
  readonly inputs?: CompileOptions['inputs'] | undefined;
  /**
   * What to do with a Secret's literal values and a sensitive input's default, which would be written to the files.
   * Default: `'refuse'`.
   */
  readonly secrets?: 'refuse' | 'omit' | 'include' | undefined;
  /** The Secrets whose values are written whatever `secrets` says, as `NAME` or `NAMESPACE/NAME`. Default: none. */
  readonly allowSecrets?: readonly string[] | undefined;
}

/** A chart, ready to be written to a folder. */
export interface HelmChart {
  /** Each file's text, by its path in the chart, such as `templates/service_web.yaml`. */
  readonly files: Readonly<Record<string, string>>;
  /** The paths among `files` that hold a secret value or a hash of one. Let only their owner read them. */
  readonly secretFiles: readonly string[];
  /** The warnings. */
  readonly diagnostics: readonly Diagnostic[];
}
