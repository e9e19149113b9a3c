/** @module @kubeloom/cluster */

export { readSnapshot } from './read';
