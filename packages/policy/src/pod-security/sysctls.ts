import { demand } from '../pack/demand';
import type { PackRule } from '../pack/pack';

const ipv4 = (...names: string[]): string[] => names.map((name) => `net.ipv4.${name}`);

/** By the minor version that made them safe. */
const SAFE: readonly (readonly [number, readonly string[]])[] = [
  [
    0,
    [
      'kernel.shm_rmid_forced',
      ...ipv4('ip_local_port_range', 'ip_unprivileged_port_start', 'ping_group_range', 'tcp_syncookies'),
    ],
  ],
  [27, ipv4('ip_local_reserved_ports')],
  [29, ipv4('tcp_keepalive_time', 'tcp_keepalive_intvl', 'tcp_keepalive_probes', 'tcp_fin_timeout')],
  [32, ipv4('tcp_rmem', 'tcp_wmem')],
  [37, ipv4('tcp_slow_start_after_idle', 'tcp_notsent_lowat')],
];

const safeIn = (minor = 34): string[] => SAFE.flatMap(([since, names]) => (since <= minor ? names : []));

export const sysctls: PackRule = {
  summary: 'A pod sets only the sysctls that cannot affect other pods.',
  fix: `Remove it. In Kubernetes 1.34 the safe ones are ${safeIn().join(', ')}.`,
  pod: ({ pod, isLate, kubernetesMinor }) =>
    (pod.spec.securityContext?.sysctls ?? []).map(({ name }, index) =>
      demand(
        isLate,
        name,
        ['spec', 'securityContext', 'sysctls', index, 'name'],
        (each) => safeIn(kubernetesMinor).includes(each),
        `which is not a safe sysctl${kubernetesMinor ? ` in Kubernetes 1.${kubernetesMinor}` : ''}`,
      ),
    ),
};
