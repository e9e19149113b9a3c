import type { CompileOptions } from '@kubeloom/core';
import { FILE_SHAPES, FLAG, type ReplaceOptions, type Shapes } from '@kubeloom/core/internal';

/** Options of `renderFolder`. A model's file gives them to the command as its `folder` export. */
export interface RenderFolderOptions extends ReplaceOptions {
  /** The namespace of objects that get none from the intent or the bundle. Default: they get none. */
  readonly namespace?: string | undefined;
  /** The value of `release.name`. Default: the bundle's name. */
  readonly release?: string | undefined;
  /** The values of the bundle's inputs, by name. Default: each has its `default`, and one with none is an error. */
  readonly inputs?: CompileOptions['inputs'] | undefined;
  /** What to do with a Secret that holds values: fail, leave it out, or write it. Default: `'refuse'`. */
  readonly secrets?: 'refuse' | 'omit' | 'include' | undefined;
  /** The Secrets whose values are written whatever `secrets` says, as `NAME` or `NAMESPACE/NAME`. Default: none. */
  readonly allowSecrets?: readonly string[] | undefined;
  /** Turns `after` into Argo CD sync waves. Default: there are none, and it is an error if `previous` had them. */
  readonly syncWaves?: boolean | undefined;
}

export const FOLDER_SHAPES: Shapes = { ...FILE_SHAPES, syncWaves: FLAG };
