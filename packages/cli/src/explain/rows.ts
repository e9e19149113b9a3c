import { groupBy, isLate, type FieldOrigin, type Subject } from '@kubeloom/core/internal';
import type { CompiledInput } from '../input/compiled';

/** One line of `explain`. */
export interface Row extends FieldOrigin {
  /** The condition under which the field has this value. */
  readonly when?: string | undefined;
  /** Whether the present values leave it out, or choose another. */
  readonly isOff?: boolean;
}

/** The fields of an object under the present values, and then those that a switch has turned off. */
export function rowsOf({ build, switches }: CompiledInput, subject: Subject): Row[] {
  const open = switches?.find(subject);
  if (!open || !switches) return build.explain(subject);
  const origins =
    open === subject
      ? switches.open.explain(open).map((origin) => ({ ...origin, value: switches.filled(origin.value) }))
      : build.explain(subject);
  const fields = switches.fieldsOf(open).filter(({ when }) => when !== undefined);
  const taken = groupBy(
    fields.filter(({ isOff }) => !isOff),
    ({ path }) => path,
  );
  // The items of a list shift, so a path alone does not tell.
  const whenOf = ({ path, value }: FieldOrigin): string | undefined =>
    taken.get(path)?.find((each) => isLate(each.value) || each.value === value)?.when;
  return [
    ...origins.filter(({ value }) => value !== undefined).map((origin) => ({ ...origin, when: whenOf(origin) })),
    ...fields
      .filter(({ isOff }) => isOff)
      .map(({ path, pointer, value, when }): Row => ({
        path,
        pointer,
        value: switches.filled(value),
        when,
        isOff: true,
        source: 'derived',
      })),
  ];
}
