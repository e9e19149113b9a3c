import type * as K from '../../generated/types';
import { among, someText, text } from '../formats/define';
import { subdomain } from '../formats/names';
import { allContainers, eachContainer } from '../walk/containers';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { forbid, withDefault } from './combinators';

const LINUX_ANYWHERE = ['appArmorProfile', 'seLinuxOptions', 'seccompProfile', 'runAsUser', 'runAsGroup'] as const;
const LINUX_POD = ['hostUsers', 'hostPID', 'hostIPC', 'shareProcessNamespace', 'resources'] as const;
const LINUX_POD_CONTEXT = [
  ...LINUX_ANYWHERE,
  'fsGroup',
  'fsGroupChangePolicy',
  'sysctls',
  'supplementalGroups',
  'supplementalGroupsPolicy',
  'seLinuxChangePolicy',
] as const;
const LINUX_CONTEXT = [
  ...LINUX_ANYWHERE,
  'capabilities',
  'readOnlyRootFilesystem',
  'privileged',
  'allowPrivilegeEscalation',
  'procMount',
] as const;

const NETBIOS_DOMAIN = /^[^\\/:*?"<>|.][^\\/:*?"<>|]{0,14}$/;
const DNS_DOMAIN = /^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?(\.[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?)*$/i;

const windowsUser = text('value/malformed', 'a Windows user', 'Write "user" or "DOMAIN\\user".', (name) => {
  const [user = '', domain, ...rest] = name.split('\\').reverse();
  if (rest.length || /\p{Cc}/u.test(name)) return false;
  if (domain !== undefined && (domain.length >= 256 || !(NETBIOS_DOMAIN.test(domain) || DNS_DOMAIN.test(domain))))
    return false;
  return user.length <= 104 && /[^. ]/.test(user) && !/["/:;|=,+*?<>@[\]]/.test(user);
});

function fieldsOfTheOs(pod: Seen<K.PodSpec>, at: Cursor): void {
  if (!pod.os?.name) return;
  const windows = pod.os.name === 'windows';
  const where = windows ? "on a Windows pod (use `profile: 'none'`)" : 'on a Linux pod';
  if (windows) forbid(pod, LINUX_POD, where, at);
  forbid(pod.securityContext, windows ? LINUX_POD_CONTEXT : ['windowsOptions'], where, at, 'securityContext');
  eachContainer(pod, at, ({ securityContext }) =>
    forbid(securityContext, windows ? LINUX_CONTEXT : ['windowsOptions'], where, at, 'securityContext'),
  );
}

function hostProcess(pod: Seen<K.PodSpec>, at: Cursor): void {
  const shared = pod.securityContext?.windowsOptions?.hostProcess;
  const containers = allContainers(pod);
  if (shared === undefined && !containers.some(({ securityContext }) => securityContext?.windowsOptions)) return;
  const own = containers.map(({ securityContext }) =>
    withDefault(securityContext?.windowsOptions?.hostProcess, shared),
  );
  if (own.includes(null) || !(shared || own.includes(true))) return;
  if (shared === false || !own.every(Boolean)) {
    at.report(
      'schema/conflicting-fields',
      'hostProcess must be the same for the pod and all its containers.',
      'Set it once, in the securityContext of the pod.',
    );
  } else if (pod.hostNetwork === undefined) {
    at.report('schema/missing-field', 'hostProcess needs hostNetwork.', 'Set hostNetwork to true.', 'hostNetwork');
  }
}

export const operatingSystemSpecs = [
  struct<K.PodOS>('PodOS', { formats: { name: among('linux', 'windows') } }),
  struct<K.WindowsSecurityContextOptions>('WindowsSecurityContextOptions', {
    formats: { gmsaCredentialSpecName: subdomain, gmsaCredentialSpec: someText, runAsUserName: windowsUser },
  }),
  struct<K.PodSpec>('PodSpec', { rules: [fieldsOfTheOs, hostProcess] }),
];
