import type { Data, Pointer } from '../values/data';

const UNPRIVILEGED = { readOnlyRootFilesystem: true, capabilities: { drop: ['ALL'] } };
const CONTAINER = { securityContext: { allowPrivilegeEscalation: false, ...UNPRIVILEGED } };
// The server refuses `allowPrivilegeEscalation: false` beside `privileged`.
const PRIVILEGED_CONTAINER = { securityContext: UNPRIVILEGED };

const POD_WITH_ACCOUNT = { securityContext: { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } } };
const POD = { ...POD_WITH_ACCOUNT, automountServiceAccountToken: false };

export function restrictedPod(valueOf: (prop: Pointer) => unknown): Data {
  return valueOf(['serviceAccount']) === undefined ? POD : POD_WITH_ACCOUNT;
}

export function restrictedContainer(valueOf: (prop: Pointer) => unknown, container: Pointer): Data {
  return valueOf([...container, 'securityContext', 'privileged']) ? PRIVILEGED_CONTAINER : CONTAINER;
}
