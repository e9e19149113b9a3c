import { demand } from '../pack/demand';
import type { Definition } from '../pack/pack';
import { inBothContexts } from './contexts';

export const runAsUser: Definition = {
  summary: 'Nothing runs as user 0.',
  fix: 'Give another user, or remove `runAsUser` to take that of the image.',
  ...inBothContexts(({ runAsUser: user }, at, isLate, known) =>
    isLate(user) && (known(user).min ?? 0) >= 1
      ? 'pass'
      : demand(isLate, user, [...at, 'runAsUser'], (id) => id !== 0, 'which is root'),
  ),
};
