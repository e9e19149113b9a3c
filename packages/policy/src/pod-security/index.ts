import type { Policy } from '@kubeloom/core';
import { throwOnOptions } from '@kubeloom/core/adapter';
import { checkOptions, choice } from '../pack/options';
import { pack, type PackOptions } from '../pack/pack';
import { appArmor } from './apparmor';
import { capabilities } from './capabilities';
import { unlessUserNamespace } from './contexts';
import { dropCapabilities } from './drop-capabilities';
import { hostNamespaces } from './host-namespaces';
import { hostPath } from './host-path';
import { hostPorts } from './host-ports';
import { hostProbes } from './host-probes';
import { hostProcess } from './host-process';
import { privilegeEscalation } from './privilege-escalation';
import { privileged } from './privileged';
import { procMount } from './proc-mount';
import { runAsNonRoot } from './run-as-non-root';
import { runAsUser } from './run-as-user';
import { seccomp } from './seccomp';
import { seccompRequired } from './seccomp-required';
import { seLinux } from './selinux';
import { sysctls } from './sysctls';
import { volumeTypes } from './volume-types';

/** A level of the Pod Security Standards. */
export type PodSecurityLevel = 'baseline' | 'restricted';

/** The rules under `pod-security/`. */
export type PodSecurityRule =
  | 'host-namespaces'
  | 'privileged'
  | 'capabilities'
  | 'host-path'
  | 'host-ports'
  | 'host-probes'
  | 'host-process'
  | 'apparmor'
  | 'selinux'
  | 'proc-mount'
  | 'seccomp'
  | 'sysctls'
  | 'volume-types'
  | 'privilege-escalation'
  | 'run-as-non-root'
  | 'run-as-user'
  | 'seccomp-required'
  | 'drop-capabilities';

/** What `podSecurity` takes beside the level. */
export type PodSecurityOptions = PackOptions<PodSecurityRule>;

/** The Pod Security Standards of the bundle's `kubernetes`, or else of 1.34. It fails the pods that admission would reject. */
export function podSecurity(level: PodSecurityLevel, options: PodSecurityOptions = {}): Policy {
  throwOnOptions('pod-security', { level: level ?? null }, { level: choice('baseline', 'restricted') });
  checkOptions('pod-security', options, {});
  const restricted = level === 'restricted';
  return pack<PodSecurityRule>(
    'pod-security',
    {
      'host-namespaces': hostNamespaces,
      privileged,
      capabilities,
      'host-path': hostPath,
      'host-ports': hostPorts,
      'host-probes': hostProbes,
      'host-process': hostProcess,
      apparmor: appArmor,
      selinux: seLinux,
      'proc-mount': restricted ? procMount : unlessUserNamespace(procMount),
      seccomp,
      sysctls,
      'volume-types': restricted && volumeTypes,
      'privilege-escalation': restricted && privilegeEscalation,
      'run-as-non-root': restricted && unlessUserNamespace(runAsNonRoot),
      'run-as-user': restricted && unlessUserNamespace(runAsUser),
      'seccomp-required': restricted && seccompRequired,
      'drop-capabilities': restricted && dropCapabilities,
    },
    options,
  );
}
