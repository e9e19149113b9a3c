import type { Diagnostic, Policy } from '@kubeloom/core';
import type { SecretsMode } from '@kubeloom/core/adapter';

/** Options of {@link helmChart}. */
export interface HelmChartOptions {
  /** The chart's name. Default: the bundle's. */
  readonly name?: string | undefined;
  /** The chart's version, in SemVer. Default: `'0.1.0'`. */
  readonly version?: string | undefined;
  /** Default: none. */
  readonly appVersion?: string | undefined;
  /** Default: none. */
  readonly description?: string | undefined;
  /** For objects to which neither the intent nor the bundle gives a namespace. Default: the release's. */
  readonly namespace?: string | undefined;
  /** New defaults for `values.yaml`, by input name. Default: the inputs' own. */
  readonly inputs?: Readonly<Record<string, string | number | boolean | undefined>> | undefined;
  /**
   * What to do with a Secret's literal values and a sensitive input's default, which would be written to the files.
   * Default: `'refuse'`.
   */
  readonly secrets?: SecretsMode | undefined;
  /** Policies to hold the bundle to, beside its own. Their rules apply, but not their layers. Default: none. */
  readonly policies?: readonly Policy[] | undefined;
}

/** A chart, ready to be written to a folder. */
export interface HelmChart {
  /** Each file's text, by its path in the chart, with `/` between the steps. */
  readonly files: Readonly<Record<string, string>>;
  /** The warnings. */
  readonly diagnostics: readonly Diagnostic[];
}
