import { demand } from '../pack/demand';
import type { Definition } from '../pack/pack';

const IPV4 = ['ip_local_port_range', 'ip_local_reserved_ports', 'ip_unprivileged_port_start', 'ping_group_range'];
const TCP = ['syncookies', 'keepalive_time', 'keepalive_intvl', 'keepalive_probes', 'fin_timeout', 'rmem', 'wmem'];
const SAFE = [
  'kernel.shm_rmid_forced',
  ...IPV4.map((name) => `net.ipv4.${name}`),
  ...TCP.map((name) => `net.ipv4.tcp_${name}`),
];

export const sysctls: Definition = {
  summary: 'A pod sets only the sysctls that cannot affect its neighbours.',
  fix: `Remove it. The safe ones are ${SAFE.join(', ')}.`,
  pod: ({ pod, isLate }) =>
    (pod.spec.securityContext?.sysctls ?? []).map(({ name }, index) =>
      demand(
        isLate,
        name,
        ['spec', 'securityContext', 'sysctls', index, 'name'],
        (each) => SAFE.includes(each),
        'which is not a safe sysctl',
      ),
    ),
};
