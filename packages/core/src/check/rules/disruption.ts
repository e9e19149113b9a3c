import type * as K from '../../generated/types';
import { countOrShare } from '../formats/numbers';
import { struct } from '../walk/spec';
import { atMostOne } from './combinators';

export const disruptionSpecs = [
  struct<K.PodDisruptionBudgetSpec>('PodDisruptionBudgetSpec', {
    formats: { minAvailable: countOrShare, maxUnavailable: countOrShare },
    rules: [atMostOne('minAvailable', 'maxUnavailable')],
  }),
];
