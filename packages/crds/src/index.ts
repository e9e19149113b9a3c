/** @module @kubeloom/crds */

export { readDefinitions, unpackDefinitions } from './definitions';
