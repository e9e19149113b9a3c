import type { CodeInfo } from './types';

/** A code's entry, with what the conformance suite needs to hold us to the server's verdict. */
export interface CheckCodeInfo extends CodeInfo {
  /** An error on an object that the server accepts. */
  readonly serverAccepts?: boolean;
}

const refused = (summary: string): CheckCodeInfo => ({ severity: 'error', summary });
const cannotStart = (summary: string): CheckCodeInfo => ({ severity: 'error', summary, serverAccepts: true });
const warning = (summary: string): CheckCodeInfo => ({ severity: 'warning', summary });

/** Codes are permanent: users name them in `ignore`. */
export const codes = {
  'api/removed-version': refused('Kubernetes no longer serves the kind in this API version.'),
  'api/unknown-kind': refused('The API version and kind are not built in, and cannot be those of a custom resource.'),
  'version/newer-field': warning("The bundle's `kubernetes` version does not know the field."),

  'schema/unknown-field': refused('The kind has no such field.'),
  'schema/wrong-type': refused('A value has the wrong type.'),
  'schema/unsupported-value': refused('A value is not one of those that the field allows.'),
  'schema/missing-field': refused('A required field is left out or empty.'),
  'schema/one-of': refused('Of several alternatives, none or more than one is set.'),
  'schema/conflicting-fields': refused('A field is not allowed beside the value of another, or in this place.'),
  'schema/duplicate-item': refused('A list names the same thing twice.'),

  'value/out-of-range': refused('A number, or the length of a list, is outside the range that the server allows.'),
  'value/malformed': refused('A string lacks the form that its field needs, such as an IP address or a path.'),
  'value/invalid-quantity': refused('A quantity cannot be parsed.'),
  'value/not-data': refused('A value cannot be written as JSON: `NaN`, `Infinity` or an instance of a class.'),
  'value/stringified-object': cannotStart('A string contains `[object Object]`, so the value that was meant is lost.'),
  'late/in-selector': cannotStart('A selector holds a late value.'),
  'late/whole-collection': cannotStart('A late value stands for a whole list, map or struct.'),

  'name/invalid': refused('The name of an object, or of a part of one, breaks the rules for that kind of name.'),
  'label/invalid-key': refused('A label key is malformed.'),
  'label/invalid-value': refused('A label value is malformed.'),
  'port/invalid-number': refused('A port is not from 1 to 65535.'),
  'port/invalid-name': refused('A port name is malformed or too long.'),
} as const satisfies Record<string, CheckCodeInfo>;

export type Code = keyof typeof codes;
