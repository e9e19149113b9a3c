import { throwOnOptions, type OptionShape, type OptionShapes } from '@kubeloom/core/adapter';

export const choice = (...choices: readonly string[]): OptionShape => [
  `one of ${choices.join(', ')}`,
  (value) => choices.includes(value as string),
];

/** @param choices - Default: any string. */
export const strings = (...choices: readonly string[]): OptionShape => [
  choices.length === 0 ? 'a list of strings' : `a list of any of ${choices.join(', ')}`,
  (value) =>
    Array.isArray(value) &&
    value.every((each) => typeof each === 'string' && (choices.length === 0 || choices.includes(each))),
];

/** A mistyped option would leave a rule weaker than its author believes. */
export function checkOptions(pack: string, given: unknown, own: OptionShapes): void {
  const rules: OptionShape = [
    'a severity by the name of each rule',
    (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  ];
  throwOnOptions(pack, given, { ...own, severity: choice('error', 'warning'), rules });
}
