import type { Capability, k8s } from '@kubeloom/core';
import type { Data } from '@kubeloom/core/internal';

// A record, so that the compiler holds it to the type.
const KNOWN: Readonly<Record<Capability, true>> = {
  ALL: true,
  AUDIT_CONTROL: true,
  AUDIT_READ: true,
  AUDIT_WRITE: true,
  BLOCK_SUSPEND: true,
  BPF: true,
  CHECKPOINT_RESTORE: true,
  CHOWN: true,
  DAC_OVERRIDE: true,
  DAC_READ_SEARCH: true,
  FOWNER: true,
  FSETID: true,
  IPC_LOCK: true,
  IPC_OWNER: true,
  KILL: true,
  LEASE: true,
  LINUX_IMMUTABLE: true,
  MAC_ADMIN: true,
  MAC_OVERRIDE: true,
  MKNOD: true,
  NET_ADMIN: true,
  NET_BIND_SERVICE: true,
  NET_BROADCAST: true,
  NET_RAW: true,
  PERFMON: true,
  SETFCAP: true,
  SETGID: true,
  SETPCAP: true,
  SETUID: true,
  SYSLOG: true,
  SYS_ADMIN: true,
  SYS_BOOT: true,
  SYS_CHROOT: true,
  SYS_MODULE: true,
  SYS_NICE: true,
  SYS_PACCT: true,
  SYS_PTRACE: true,
  SYS_RAWIO: true,
  SYS_RESOURCE: true,
  SYS_TIME: true,
  SYS_TTY_CONFIG: true,
  WAKE_ALARM: true,
};

const isTyped = (name: string): boolean =>
  Object.hasOwn(KNOWN, name.toUpperCase()) && (name === name.toUpperCase() || name === name.toLowerCase());

/** Without any list of capabilities that the intent's type would refuse. That is left to a patch. */
export function withTypedCapabilities(context: k8s.SecurityContext | undefined): Data | undefined {
  if (!context?.capabilities) return context && { ...context };
  const lists = Object.entries(context.capabilities) as [string, readonly string[]][];
  return { ...context, capabilities: Object.fromEntries(lists.filter(([, names]) => names.every(isTyped))) };
}
