// What a pod asks of the kernel, and its security context does not allow.
import { show } from '../../diagnostics/wording';
import type * as K from '../../generated/types';
import { safeSysctls } from '../../pods/sysctls';
import { callsOf, wordsOf } from '../walk/commands';
import { eachContainer } from '../walk/containers';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { hasDropped, isNonRoot } from '../walk/users';
import { IPC_SYSCTL } from './security';

const PORT_START = 'net.ipv4.ip_unprivileged_port_start';
const FIRST_FREE_PORT = 1024;
/** With those of IPC, the sysctls of which a pod has its own copy. */
const NAMESPACED = /^(net|user)\.|^kernel\.domainname$/;

/** With a slash as its first separator, a name has its dots and slashes swapped. */
const dotted = (name: string): string =>
  /^[^.]*\//.test(name) ? name.replace(/[./]/g, (mark) => (mark === '.' ? '/' : '.')) : name;

/** Whether a container that may be root gives a file to another user, and is not allowed to. */
export function failsToChown(container: Seen<K.Container>, pod: Seen<K.PodSpec>): boolean {
  if (!(container.command ?? container.args) || isNonRoot(container, pod) !== false) return false;
  const isToRoot = (owner: string | null | undefined): boolean => /^(0|root)([:.](0|root))?$/.test(owner ?? '');
  const calls = hasDropped(container, 'CHOWN') ? callsOf('chown', wordsOf(container)) : [];
  return calls.some((args) => !isToRoot(args.find((word) => !word?.startsWith('-'))));
}

/** The first port that any user may bind, or `undefined` when that is not known. */
function firstFreePort({ securityContext: shared }: Seen<K.PodSpec>): number | undefined {
  if (shared === null || shared?.sysctls === null) return undefined;
  const own = shared?.sysctls?.find(({ name }) => !name || dotted(name) === PORT_START);
  return own ? (own.name && own.value ? Number(own.value) : undefined) : FIRST_FREE_PORT;
}

function checkLowPort(container: Seen<K.Container>, pod: Seen<K.PodSpec>, at: Cursor): void {
  // Others' manifests come with images whose programs carry the capability themselves.
  if (at.subject.origin === 'raw' || !isNonRoot(container, pod) || container.ports === null) return;
  const start = firstFreePort(pod) ?? 0;
  const low = container.ports?.find(({ containerPort }) => containerPort && containerPort < start);
  if (container.ports ? !low : start !== FIRST_FREE_PORT) return;
  const message = `NET_BIND_SERVICE does not reach a user other than root, so binding ${low ? `port ${low.containerPort}` : 'a low port'} is denied, unless the program has that file capability or the runtime opens such ports, as containerd 2 does.`;
  const fix = pod.hostNetwork
    ? `Listen on a port from ${FIRST_FREE_PORT} up.`
    : `Add \`{ name: '${PORT_START}', value: '0' }\` to the pod's securityContext.sysctls, or listen on a port from ${FIRST_FREE_PORT} up.`;
  at.report('security/low-port', message, fix, 'securityContext', 'capabilities', 'add');
}

function capabilities(pod: Seen<K.PodSpec>, at: Cursor): void {
  eachContainer(pod, at, (container) => {
    if (container.securityContext?.capabilities?.add?.includes('NET_BIND_SERVICE')) checkLowPort(container, pod, at);
    if (!failsToChown(container, pod)) return;
    const message = 'The container drops the capability CHOWN, so its `chown` is not permitted, even to root.';
    const fix =
      "Set the pod's securityContext.fsGroup instead, or add CHOWN and DAC_OVERRIDE to the container's capabilities.";
    at.report('security/missing-capability', message, fix, container.command ? 'command' : 'args');
  });
}

function kubeletAllows({ name: written }: Seen<K.Sysctl>, at: Cursor): void {
  const name = written && dotted(written);
  if (!name || safeSysctls(at.scope.kubernetesMinor).includes(name)) return;
  if (NAMESPACED.test(name) || IPC_SYSCTL.test(name)) {
    const message = `${show(written)} is not a safe sysctl, so a kubelet refuses the pod with SysctlForbidden by default.`;
    const fix = 'Remove it. If your nodes have it in allowedUnsafeSysctls, ignore this code.';
    at.report('security/unsafe-sysctl', message, fix, 'name');
  } else {
    const message = `${show(written)} is not a sysctl that a pod has its own copy of, so every kubelet refuses the pod.`;
    at.report('security/node-sysctl', message, 'Set it on the nodes, or from a privileged init container.', 'name');
  }
}

export const privilegeSpecs = [
  struct<K.PodSpec>('PodSpec', { rules: [capabilities] }),
  struct<K.Sysctl>('Sysctl', { rules: [kubeletAllows] }),
];
