import type * as K from '../../generated/types';
import { text } from '../formats/define';
import { dnsLabel, isSubdomain, qualifiedName, subdomain } from '../formats/names';
import { ip } from '../formats/network';
import { between, INT32_MAX } from '../formats/numbers';
import { allContainers, namesOf } from '../walk/containers';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { show } from '../../diagnostics/wording';
import { atMostItems, checkFormat, isEmpty } from './combinators';

const MOST_SEARCH_CHARACTERS = 2048;
const APPARMOR = 'container.apparmor.security.beta.kubernetes.io/';

const searchDomain = text(
  'value/malformed',
  'a search domain',
  'Use a lower-case DNS name.',
  (domain) =>
    domain === '.' ||
    isSubdomain(
      domain
        .replace(/\.$/, '')
        .replace(/(^|\.)_(?=[a-z0-9])/g, '$1a')
        .replace(/(?<=[-\w])_(?=[-\w])/g, '-'),
    ),
);
const deletionCost = text(
  'value/malformed',
  'a valid deletion cost',
  'Write a whole number of at most 32 bits.',
  (cost) => /^(0|-\d+|[1-9]\d*)$/.test(cost) && (Number(cost) | 0) === Number(cost),
);
const appArmorProfile = text(
  'value/malformed',
  'an AppArmor profile',
  'Use runtime/default, unconfined or localhost/<name>.',
  /^(|runtime\/default|unconfined|localhost\/.*)$/,
);
const seccompProfile = text(
  'value/malformed',
  'a seccomp profile',
  'Use securityContext.seccompProfile instead.',
  /^((runtime|docker)\/default|unconfined|localhost\/.*)$/,
);

function nameservers({ dnsPolicy, dnsConfig }: Seen<K.PodSpec>, at: Cursor): void {
  if (dnsPolicy !== 'None' || dnsConfig === null || !isEmpty(dnsConfig?.nameservers)) return;
  at.report(
    'schema/missing-field',
    'dnsPolicy is "None", so the pod has no name server.',
    'Set dnsConfig.nameservers.',
    'dnsConfig',
  );
}

function searchLength({ searches }: Seen<K.PodDNSConfig>, at: Cursor): void {
  const length = searches?.join(' ').length ?? 0;
  if (length <= MOST_SEARCH_CHARACTERS) return;
  at.report(
    'value/out-of-range',
    `searches totals ${length} characters, which is too long.`,
    `Use at most ${MOST_SEARCH_CHARACTERS}.`,
    'searches',
  );
}

/** The annotations that the server reads. */
function annotations({ metadata, spec }: Seen<K.PodTemplateSpec>, at: Cursor): void {
  for (const [key, value] of Object.entries(metadata?.annotations ?? {})) {
    const steps = ['metadata', 'annotations', key];
    if (key === 'controller.kubernetes.io/pod-deletion-cost') checkFormat(value, deletionCost, at, ...steps);
    if (/^(container\.)?seccomp\.security\.alpha\.kubernetes\.io\//.test(key))
      checkFormat(value, seccompProfile, at, ...steps);
    if (!key.startsWith(APPARMOR) || !spec?.containers) continue;
    checkFormat(value, appArmorProfile, at, ...steps);
    const name = key.slice(APPARMOR.length);
    if (namesOf(allContainers(spec))?.includes(name) !== false) continue;
    at.report(
      'annotation/invalid-key',
      `The pod has no container ${show(name)}.`,
      'End the key with the name of a container.',
      ...steps,
    );
  }
}

export const podSpecs = [
  struct<K.PodSpec>('PodSpec', {
    formats: {
      serviceAccountName: subdomain,
      hostname: dnsLabel,
      subdomain: dnsLabel,
      activeDeadlineSeconds: between(1, INT32_MAX),
    },
    gated: { hostnameOverride: 'HostnameOverride' },
    rules: [
      nameservers,
      (pod, at) =>
        pod.serviceAccountName === undefined && checkFormat(pod.serviceAccount, subdomain, at, 'serviceAccount'),
    ],
  }),
  struct<K.PodDNSConfig>('PodDNSConfig', {
    formats: { nameservers: ip, searches: searchDomain },
    rules: [atMostItems('nameservers', 3), atMostItems('searches', 32), searchLength],
  }),
  struct<K.PodDNSConfigOption>('PodDNSConfigOption', { required: ['name'] }),
  struct<K.HostAlias>('HostAlias', { formats: { ip, hostnames: subdomain } }),
  struct<K.PodReadinessGate>('PodReadinessGate', { formats: { conditionType: qualifiedName } }),
  ...['Pod', 'PodTemplateSpec'].map((name) =>
    struct<K.PodTemplateSpec>(name, { required: ['spec'], rules: [annotations] }),
  ),
  struct<K.PodTemplate>('PodTemplate', { required: ['template'] }),
];
