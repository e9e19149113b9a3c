import type { Diagnostic } from '@kubeloom/core';
import type { FileReader, Outcome, ReplaceOptions, SecretsOptions } from '@kubeloom/core/internal';
import type { ResourceType } from '@kubeloom/terraform';
import type { Input } from '../input/compiled';

/** The flags of `render` that reach a format, and the files that it replaces. */
export interface FormatOptions extends ReplaceOptions, SecretsOptions {
  readonly syncWaves?: boolean;
  readonly chartName?: string;
  readonly chartVersion?: string;
  readonly appVersion?: string;
  readonly resourceType?: ResourceType | undefined;
  /** Options to assume where the model's file has none. */
  readonly likely?: Pick<FormatOptions, 'secrets' | 'resourceType'>;
}

/** With an error among the diagnostics, the output is not used. */
export interface Rendered {
  readonly diagnostics: readonly Diagnostic[];
}

/** One value of `--format`. It touches neither the disk nor the terminal. */
export interface Format {
  /** For `--out`. */
  readonly files: (input: Input, options: FormatOptions) => Outcome;
  /** For standard output. Default: the format needs `--out`. */
  readonly stream?: Stream;
  /** For `diff`. Default: its files are manifests. */
  readonly reader?: FileReader;
}

/** A format that is a list of objects, so that several bundles can share one output. */
export interface Stream {
  readonly objects: (
    input: Input,
    options: FormatOptions,
  ) => Rendered & { readonly objects: readonly Record<string, unknown>[] };
  readonly text: (objects: readonly object[]) => string;
}
