import { apply, isLate, mapBranches, only, type Value } from '../expressions';
import type { KindInfo } from '../kinds/info/kind-info';
import type { Data, Pointer } from '../values/data';

const UNPRIVILEGED = { readOnlyRootFilesystem: true, capabilities: { drop: ['ALL'] } };
const CONTAINER = { securityContext: { allowPrivilegeEscalation: false, ...UNPRIVILEGED } };
// The server refuses `allowPrivilegeEscalation: false` beside `privileged`.
const PRIVILEGED_CONTAINER = { securityContext: UNPRIVILEGED };

const CONFINED = { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } };

export function restrictedPod(valueOf: (prop: Pointer) => unknown, info: KindInfo): Data {
  return {
    securityContext: info.refusesPodSecurityContext ? undefined : CONFINED,
    automountServiceAccountToken: mapBranches(valueOf(['serviceAccount']) as Value, (account) =>
      account === undefined ? false : undefined,
    ),
  };
}

export function restrictedContainer(valueOf: (prop: Pointer) => unknown, container: Pointer, info: KindInfo): Data {
  const privileged = valueOf([...container, 'securityContext', 'privileged']);
  const own = isLate(privileged)
    ? {
        securityContext: {
          allowPrivilegeEscalation: only(apply('not', apply('isSet', privileged)), false),
          ...UNPRIVILEGED,
        },
      }
    : privileged
      ? PRIVILEGED_CONTAINER
      : CONTAINER;
  return info.refusesPodSecurityContext ? { securityContext: { ...CONFINED, ...own.securityContext } } : own;
}
