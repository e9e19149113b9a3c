/** @module @kubeloom/crds */

export { readDefinitions, unpackDefinitions, type Definition } from './definitions';
export type { JsonSchema, ValidationRule } from './read/crd';
