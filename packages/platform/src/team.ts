import { inspect } from 'node:util';
import {
  bundle,
  namespace,
  networkPolicy,
  policy,
  raw,
  type Bundle,
  type BundleItem,
  type BundleOptions,
  type Policy,
} from '@kubeloom/core';
import type { PlatformOptions } from './options';
import { STANDARD_QUOTA } from './standard';

/** What `team` takes: a bundle's options. The platform's policy comes after the team's own. */
export interface TeamOptions extends Omit<BundleOptions, 'namespace'> {
  /** The namespace that the bundle creates. Default: the team's name. */
  readonly namespace?: string | undefined;
}

export function teamBundle(
  platform: PlatformOptions,
  standards: Policy,
  name: string,
  options: TeamOptions,
  items: readonly BundleItem[],
): Bundle {
  const { namespace: home = name, policies = [] } = options;
  if (!Array.isArray(items) || !Array.isArray(policies) || typeof home !== 'string') {
    throw new Error(
      `The team ${inspect(name)} is malformed. Write team(name, options, items), with lists as items and \`policies\`, and a name as \`namespace\`.`,
    );
  }
  const grant = platform.namespaces?.[home];
  const admission = grant?.admission ?? platform.podSecurity ?? 'restricted';
  const hard = { ...(platform.quota ?? STANDARD_QUOTA), ...grant?.quota };
  // A layer of its own, as the team's `commonLabels` may be an input.
  const labelled = policy(standards.name, { commonLabels: { 'kubeloom/team': name } });
  const definitions = [platform.definitions ?? [], options.definitions ?? []].flat();
  const kinds = [platform.kinds ?? [], options.kinds ?? []].flat();
  return bundle(
    name,
    {
      ...options,
      snapshot: options.snapshot ?? platform.snapshot,
      namespace: home,
      definitions,
      kinds,
      policies: [labelled, ...policies, standards],
    },
    [
      namespace(home, { labels: { 'pod-security.kubernetes.io/enforce': admission } }),
      raw({ apiVersion: 'v1', kind: 'ResourceQuota', metadata: { name: 'team' }, spec: { hard } }),
      networkPolicy('default-deny', { allowFrom: [], allowTo: [] }),
      items,
    ],
  );
}
