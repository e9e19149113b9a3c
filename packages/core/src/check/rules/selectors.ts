import type { LabelSelector, LabelSelectorRequirement } from '../../generated/types';
import { among } from '../formats/define';
import { labelKey, labelValue } from '../formats/names';
import { struct } from '../walk/spec';
import { exactlyWhen } from './combinators';

export const selectorSpecs = [
  struct<LabelSelector>('LabelSelector', { keys: { matchLabels: labelKey }, formats: { matchLabels: labelValue } }),
  struct<LabelSelectorRequirement>('LabelSelectorRequirement', {
    formats: { key: labelKey, operator: among('In', 'NotIn', 'Exists', 'DoesNotExist'), values: labelValue },
    rules: exactlyWhen(['operator', 'In', 'NotIn'], 'values'),
  }),
];
