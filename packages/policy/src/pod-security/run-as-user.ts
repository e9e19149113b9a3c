import { demand } from '../pack/demand';
import type { PackRule } from '../pack/pack';
import { inBothContexts } from './contexts';

export const runAsUser: PackRule = {
  summary: 'Nothing runs as user 0.',
  fix: "Use another user, or remove `runAsUser` to use the image's.",
  ...inBothContexts(({ runAsUser: user }, at, isLate, known) =>
    isLate(user) && (known(user).min ?? 0) >= 1
      ? 'pass'
      : demand(isLate, user, [...at, 'runAsUser'], (id) => id !== 0, 'which is root'),
  ),
};
