import type { BundleItem, BundleOptions, CompileOptions, Diagnostic, Input } from '@kubeloom/core';
import type { ReplaceOptions } from '@kubeloom/core/adapter';

/** Someone who looks after a chart. */
export interface ChartMaintainer {
  readonly name: string;
  /** Default: none. */
  readonly email?: string | undefined;
  /** Default: none. */
  readonly url?: string | undefined;
}

/** A subchart, which `helm dependency update` fetches. Its values go under its alias or name. */
export interface ChartDependency {
  readonly name: string;
  /** A version or a range, such as `'^1.2.0'`. */
  readonly version: string;
  /** Default: none, so the subchart must be in `charts/`. */
  readonly repository?: string | undefined;
  /** The path of a value that turns it on and off, such as `'redis.enabled'`. Default: it is always on. */
  readonly condition?: string | undefined;
  /** Names under the value `tags` that turn it on and off. Default: none. */
  readonly tags?: readonly string[] | undefined;
  /** Paths of its values, each with the path at which this chart gets it. Default: none. */
  readonly importValues?: readonly { readonly child: string; readonly parent: string }[] | undefined;
  /** Default: its name. */
  readonly alias?: string | undefined;
}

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
  /** The versions of Kubernetes that Helm installs it on, such as `'>=1.29.0-0'`. Default: any. */
  readonly kubeVersion?: string | undefined;
  /** What `helm search` finds it by. Default: none. */
  readonly keywords?: readonly string[] | undefined;
  /** The URL of the project. Default: none. */
  readonly home?: string | undefined;
  /** The URLs of its source code. Default: none. */
  readonly sources?: readonly string[] | undefined;
  /** The URL of an SVG or PNG image. Default: none. */
  readonly icon?: string | undefined;
  /** Default: none. */
  readonly maintainers?: readonly ChartMaintainer[] | undefined;
  /** Default: none. */
  readonly dependencies?: readonly ChartDependency[] | undefined;
  /** Default: false. */
  readonly deprecated?: boolean | undefined;
  /** For `Chart.yaml`, such as those that Artifact Hub reads. Default: none. */
  readonly annotations?: Readonly<Record<string, string>> | undefined;
  /** What Helm prints after an install or an upgrade. It may hold inputs that are not sensitive. Default: nothing. */
  readonly notes?: string | Input<string> | undefined;
  /** Pods or Jobs for `helm test` to run, and what only they need. Checks and rules apply to them. Default: none. */
  readonly tests?: readonly BundleItem[] | undefined;
  /** The inputs that only `tests` use. The other outputs do not have them. Default: none. */
  readonly testInputs?: BundleOptions['inputs'];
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
