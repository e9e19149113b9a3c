import type { Data } from '@kubeloom/core/internal';

export const HIDDEN = '(hidden)';

/** Whatever its `apiVersion`: a Secret with a mistake in it is no less secret. */
export function isSecret({ kind }: Data): boolean {
  return typeof kind === 'string' && kind.toLowerCase() === 'secret';
}
