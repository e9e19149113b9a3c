/* eslint-disable @typescript-eslint/no-require-imports */
import type { Format } from './format';

/** The values of `--format`, the default first. Each is loaded only when it is asked for. */
export const formats = {
  yaml: (): Format => require('./objects').yaml,
  json: (): Format => require('./objects').json,
  helm: (): Format => require('./helm').helm,
  terraform: (): Format => require('./terraform').terraform,
};

export type FormatName = keyof typeof formats;

export const isFormat = (name: string | undefined): name is FormatName => Object.hasOwn(formats, String(name));
