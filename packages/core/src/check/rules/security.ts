import type * as K from '../../generated/types';
import { among, text } from '../formats/define';
import { unixId } from '../formats/numbers';
import { relativePath } from '../formats/paths';
import { eachContainer } from '../walk/containers';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { show } from '../../diagnostics/wording';
import { exactlyWhen, forbid, onlyWhen, unique, withDefault } from './combinators';

const HOST_NAMESPACES = ['hostNetwork', 'hostPID', 'hostIPC'] as const;
export const IPC_SYSCTL = /^(kernel[./](sem$|shm|msg)|fs[./]mqueue[./])/;

const sysctlName = text(
  'name/invalid',
  'the name of a sysctl',
  'Use a value such as "net.core.somaxconn".',
  (name) => name.length <= 253 && /^([a-z0-9]([-_a-z0-9]*[a-z0-9])?[./])*[a-z0-9]([-_a-z0-9]*[a-z0-9])?$/.test(name),
);

const appArmorName = text(
  'value/malformed',
  'the name of a profile',
  'Use at most 4095 characters, with no space at either end.',
  (name) => name.length <= 4095 && name === name.trim(),
);

function escalation(context: Seen<K.SecurityContext>, at: Cursor): void {
  if (context.allowPrivilegeEscalation !== false) return;
  const cause = context.privileged ? 'privileged' : context.capabilities?.add?.find((name) => name === 'CAP_SYS_ADMIN');
  if (!cause) return;
  const message = `allowPrivilegeEscalation is false, but ${cause} always allows it.`;
  at.report(
    'security/escalation-conflict',
    message,
    `Remove ${cause}, or unset allowPrivilegeEscalation.`,
    'allowPrivilegeEscalation',
  );
}

function nonRoot(pod: Seen<K.PodSpec>, at: Cursor): void {
  const shared = pod.securityContext;
  if (pod.os?.name === 'windows') return;
  let podIsRoot = false;
  const report = (): void => {
    const message = 'runAsUser is 0 and runAsNonRoot is true, so the kubelet will not start the container.';
    at.report(
      'security/root-user',
      message,
      'Run as another user, or set runAsNonRoot to false.',
      'securityContext',
      'runAsUser',
    );
  };
  eachContainer(pod, at, ({ securityContext: own }) => {
    if (own === null || !withDefault(own?.runAsNonRoot, shared?.runAsNonRoot)) return;
    if (own?.runAsUser === 0) report();
    podIsRoot ||= own?.runAsUser === undefined && shared?.runAsUser === 0;
  });
  if (podIsRoot) report();
}

function namespaces(pod: Seen<K.PodSpec>, at: Cursor): void {
  if (pod.shareProcessNamespace && pod.hostPID) forbid(pod, ['shareProcessNamespace'], 'together with hostPID', at);
  if (pod.hostUsers === false)
    forbid(
      pod,
      HOST_NAMESPACES.filter((key) => pod[key]),
      'when hostUsers is false',
      at,
    );
  eachContainer(pod, at, (container) => {
    if (pod.hostUsers === false) forbid(container, ['volumeDevices'], 'when hostUsers is false', at);
    if (container.securityContext?.procMount !== 'Unmasked' || !withDefault(pod.hostUsers, true)) return;
    const message = 'procMount "Unmasked" needs a user namespace.';
    at.report(
      'schema/conflicting-fields',
      message,
      "Set the pod's hostUsers to false.",
      'securityContext',
      'procMount',
    );
  });
  pod.securityContext?.sysctls?.forEach(({ name }, index) => {
    const host =
      name &&
      ((pod.hostNetwork && /^net[./]/.test(name) && 'hostNetwork') ||
        (pod.hostIPC && IPC_SYSCTL.test(name) && 'hostIPC'));
    if (!host) return;
    const message = `With ${host}, the sysctl ${show(name)} would change the node.`;
    at.report(
      'schema/conflicting-fields',
      message,
      `Remove the sysctl, or remove ${host}.`,
      'securityContext',
      'sysctls',
      index,
      'name',
    );
  });
}

export const securitySpecs = [
  struct<K.SecurityContext>('SecurityContext', {
    formats: { runAsUser: unixId, runAsGroup: unixId },
    rules: [escalation],
  }),
  struct<K.PodSecurityContext>('PodSecurityContext', {
    formats: {
      runAsUser: unixId,
      runAsGroup: unixId,
      fsGroup: unixId,
      supplementalGroups: unixId,
      seLinuxChangePolicy: {
        ...among('Recursive'),
        gated: { gate: 'SELinuxMount', format: among('Recursive', 'MountOption') },
      },
    },
    rules: [unique('sysctls', 'name')],
  }),
  struct<K.Sysctl>('Sysctl', { formats: { name: sysctlName }, optional: ['value'] }),
  struct<K.SeccompProfile>('SeccompProfile', {
    formats: { localhostProfile: relativePath },
    rules: [
      onlyWhen(['type', 'Localhost'], 'localhostProfile'),
      ({ type, localhostProfile }, at) => {
        if (type !== 'Localhost' || localhostProfile !== undefined) return;
        const fix =
          'Set localhostProfile to a file under the kubelet\'s seccomp directory, or use type "RuntimeDefault".';
        at.report(
          'schema/missing-field',
          'type is "Localhost", which needs localhostProfile.',
          fix,
          'localhostProfile',
        );
      },
    ],
  }),
  struct<K.AppArmorProfile>('AppArmorProfile', {
    formats: { localhostProfile: appArmorName },
    rules: exactlyWhen(['type', 'Localhost'], 'localhostProfile'),
  }),
  struct<K.PodSpec>('PodSpec', { rules: [nonRoot, namespaces] }),
];
