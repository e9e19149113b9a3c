import type { Diagnostic } from '@kubeloom/core';
import type { SecretsMode } from '@kubeloom/core/adapter';
import type { ResourceType } from '@kubeloom/terraform';
import type { Input } from '../input/compiled';

/** The flags of `render` that reach a format. */
export interface FormatOptions {
  readonly secrets: SecretsMode;
  /** Whether `secrets` is only the default, which a model's own options may replace. */
  readonly isSecretsDefault?: boolean;
  readonly syncWaves?: boolean;
  readonly chartName?: string;
  readonly chartVersion?: string;
  readonly appVersion?: string;
  readonly resourceType?: ResourceType;
}

/** With an error among the diagnostics, the output is not used. */
export interface Rendered<Output> {
  readonly output: Output;
  readonly diagnostics: readonly Diagnostic[];
}

/** Each file's text, by its path inside the folder, with `/` between the steps. */
export type Files = Readonly<Record<string, string>>;

/** One value of `--format`. It touches neither the disk nor the terminal. */
export interface Format {
  /** For `--out`. */
  readonly files: (input: Input, options: FormatOptions) => Rendered<Files>;
  /** For standard output. Default: the format needs `--out`. */
  readonly stream?: Stream;
}

/** A format that is a list of objects, so that several bundles can share one output. */
export interface Stream {
  readonly objects: (input: Input, options: FormatOptions) => Rendered<readonly Record<string, unknown>[]>;
  readonly text: (objects: readonly object[]) => string;
}
