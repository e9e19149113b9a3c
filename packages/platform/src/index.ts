/** @module @kubeloom/platform */

export type * from './options';
export type * from './pattern-props';
export { definePlatform, type Platform } from './platform';
export type { TeamOptions } from './team';
