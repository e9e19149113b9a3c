import type { Container, PodSpec } from '../../generated/types';
import type { Seen } from './spec';

/** Whether a container is sure not to run as root. `undefined` when that rests on an unknown value. */
export function isNonRoot({ securityContext: own }: Seen<Container>, pod: Seen<PodSpec>): boolean | undefined {
  const setting = <F extends 'runAsUser' | 'runAsNonRoot'>(field: F): number | boolean | null | undefined =>
    own?.[field] === undefined ? (pod.securityContext === null ? null : pod.securityContext?.[field]) : own[field];
  if (own === null) return undefined;
  const [user, nonRoot] = [setting('runAsUser'), setting('runAsNonRoot')];
  if (typeof user === 'number') return user !== 0;
  return nonRoot ? true : user === null || nonRoot === null ? undefined : false;
}

/** Whether a container is sure to lack a capability that runtimes give by default. */
export function hasDropped({ securityContext: own }: Seen<Container>, capability: string): boolean {
  const { add, drop } = own?.capabilities ?? {};
  const covers = (name: string | null): boolean => [capability, 'ALL'].includes(name?.toUpperCase() ?? '');
  if (own?.privileged || own?.privileged === null || add === null) return false;
  return !!drop?.some(covers) && !add?.some((name) => name === null || covers(name));
}
