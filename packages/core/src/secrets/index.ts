import type { Data, Pointer } from '../values/data';
import { hasData, HIDDEN, isCustom, isHiddenField, isHiddenWhole, isKeptFromPlans, isSecret } from './fields';
import { holdsSecretHash, withoutSecretHash } from './hashes';

/** What is secret, for whatever prints objects. It takes any object, however malformed. */
export const secrecy = Object.freeze({
  /** What to print in the place of a secret. */
  HIDDEN,
  isSecret,
  isCustom,
  hasData,
  isKeptFromPlans,
  holdsSecretHash,
  /** Whether a field is, or may hold, a Secret's value or a hash of one. */
  isHidden: (object: Data, pointer: Pointer): boolean =>
    isHiddenField(object, pointer) || holdsSecretHash(object, pointer),
  isHiddenWhole,
  withoutSecretHash,
});
