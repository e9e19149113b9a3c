import type { Host } from './board';
import type { Obstacle } from './nodes';

/** Judges a node for one pod, by the board as it was when the filter was made. */
export type Filter = (host: Host) => Obstacle | undefined;

/** What stays the same for all pods of a shape is worked out once. It makes a filter for the board as it is now. */
export type Constraint = () => Filter;
