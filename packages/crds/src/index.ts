/** @module @kubeloom/crds */

export { changeProblems, withDefaults, type ChangeProblem } from './changes';
export { readDefinitions, unpackDefinitions } from './definitions';
