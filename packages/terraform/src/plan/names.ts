import { keyOf, type Subject } from '@kubeloom/core/internal';

/** Whether the object's name has more in it than the bundle gave it, as that of a Job with `rerun` has a hash. */
export const hasDerivedName = ({ object, renderedName, id }: Subject): boolean =>
  keyOf(object.metadata.name) !== keyOf(renderedName ?? id.name);
