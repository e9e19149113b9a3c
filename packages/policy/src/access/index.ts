import { types } from 'node:util';
import type { Policy } from '@kubeloom/core';
import { checkOptions, strings } from '../pack/options';
import { pack, type PackOptions } from '../pack/pack';
import { networkPolicy } from './network-policy';
import { plainSecret } from './plain-secret';
import { wildcardRbac } from './wildcard-rbac';

/** The rules under `access/`. */
export type AccessRule = 'plain-secret' | 'wildcard-rbac' | 'network-policy';

/** What `access` takes. */
export interface AccessOptions extends PackOptions<AccessRule> {
  /** More names of variables that hold secrets. Default: those that end in PASSWORD, SECRET, TOKEN, API_KEY and the like. */
  readonly secretNames?: RegExp | undefined;
  /** The traffic that a NetworkPolicy must limit for every pod. Default: only `'Ingress'`. */
  readonly directions?: readonly ('Ingress' | 'Egress')[] | undefined;
}

/** Rules on who can read a secret, call the API server and reach a pod. */
export function access(options: AccessOptions = {}): Policy {
  checkOptions('access', options, {
    secretNames: ['a regular expression', types.isRegExp],
    directions: strings('Ingress', 'Egress'),
  });
  const { secretNames, directions = ['Ingress'] } = options;
  return pack<AccessRule>(
    'access',
    {
      'plain-secret': plainSecret(secretNames),
      'wildcard-rbac': wildcardRbac,
      'network-policy': networkPolicy([...directions]),
    },
    options,
  );
}
