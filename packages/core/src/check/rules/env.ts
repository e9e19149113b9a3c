import type * as K from '../../generated/types';
import { among, text } from '../formats/define';
import { completed, configKey, isQualifiedName, subdomain } from '../formats/names';
import { nanosOf } from '../formats/numbers';
import { allContainers, eachContainer, namesOf } from '../walk/containers';
import type { Cursor } from '../walk/cursor';
import { struct, type Format, type Seen } from '../walk/spec';
import { didYouMean, listOf, show } from '../../diagnostics/wording';
import { atLeastOne, atMostOne, exactlyOne, repeats } from './combinators';

const IDENTITY = ['metadata.name', 'metadata.namespace', 'metadata.uid'];
const ENV_FIELDS = [
  ...IDENTITY,
  'spec.nodeName',
  'spec.serviceAccountName',
  'status.hostIP',
  'status.hostIPs',
  'status.podIP',
  'status.podIPs',
];
const FILE_FIELDS = [...IDENTITY, 'metadata.labels', 'metadata.annotations'];
const SOURCES = ['fieldRef', 'resourceFieldRef', 'configMapKeyRef', 'secretKeyRef'] as const;
const CPU_DIVISORS = ['1', '1m'];
const SIZE_DIVISORS = '1 1k 1M 1G 1T 1P 1E 1Ki 1Mi 1Gi 1Ti 1Pi 1Ei'.split(' ');
/** Before this minor version, a name had to look like an identifier. */
const FREE_NAMES_SINCE = 32;

const sourceName: Format = { ...subdomain, test: (name) => subdomain.test(completed(String(name))) };

const containerResource = text(
  'schema/unsupported-value',
  'a resource that the downward API supports',
  'Use "limits." or "requests.", then cpu, memory, ephemeral-storage or hugepages-<size>.',
  /^(limits|requests)\.((cpu|memory|ephemeral-storage)$|hugepages-)/,
);

function checkName(name: string | null | undefined, field: string, at: Cursor): void {
  if (!name || /^[-.A-Za-z_][-.\w]*$/.test(name)) return;
  // What follows "=" is a value, and may be secret.
  const shown = show(name.replace(/=[^]*/, '=...'));
  if (!/^[ -<>-~]+$/.test(name)) {
    at.report(
      'env/invalid-name',
      `${shown} is not a valid name for an environment variable.`,
      'Use printable ASCII other than "=".',
      field,
    );
  } else if ((at.scope.kubernetesMinor ?? Infinity) < FREE_NAMES_SINCE) {
    const message = `Kubernetes 1.${at.scope.kubernetesMinor} rejects the environment variable name ${shown}.`;
    at.report(
      'version/newer-field',
      message,
      'Use letters, digits, "_", "-" and ".", and do not start with a digit.',
      field,
    );
  }
}

function podField({ fieldPath }: Seen<K.ObjectFieldSelector>, at: Cursor): void {
  if (!fieldPath) return;
  const inEnv = at.path.at(-2) === 'valueFrom';
  const allowed = inEnv ? ENV_FIELDS : FILE_FIELDS;
  if (allowed.includes(fieldPath) || (inEnv && fieldPath === 'spec.host')) return;
  const [, map, key = ''] = /^metadata\.(labels|annotations)\['(.*)'\]$/.exec(fieldPath) ?? [];
  if (map && isQualifiedName(map === 'labels' ? key : key.toLowerCase())) return;
  const fix = `${didYouMean(fieldPath, allowed)}Use ${listOf([...allowed, "metadata.labels['key']", "metadata.annotations['key']"])}.`;
  at.report(
    'env/unsupported-field',
    `The downward API does not support ${show(fieldPath)} in ${inEnv ? 'an environment variable' : 'a volume'}.`,
    fix,
    'fieldPath',
  );
}

function divisorFits({ resource, divisor }: Seen<K.ResourceFieldSelector>, at: Cursor): void {
  const nanos = nanosOf(divisor);
  if (!resource || !nanos) return;
  const allowed = resource.endsWith('.cpu') ? CPU_DIVISORS : SIZE_DIVISORS;
  if (allowed.includes(String(divisor))) return;
  at.report(
    'schema/unsupported-value',
    `${show(divisor)} is not a valid divisor for ${resource}.`,
    `Use ${listOf(allowed)}.`,
    'divisor',
  );
}

function distinctVariables({ env }: Seen<K.Container>, at: Cursor): void {
  if (!env || env.length < 2) return;
  repeats(
    env,
    ({ name }) => name,
    (index, name) => {
      const message = `${show(name)} is set twice. The last one wins, and server-side apply rejects the object.`;
      at.report('apply/duplicate-key', message, 'Remove one of them.', 'env', index);
    },
  );
}

function resourcesOfKnownContainers(pod: Seen<K.PodSpec>, at: Cursor): void {
  eachContainer(pod, at, ({ env }) =>
    env?.forEach(({ valueFrom }, index) => {
      const name = valueFrom?.resourceFieldRef?.containerName;
      const names = name ? namesOf(allContainers(pod)) : undefined;
      if (!name || !names || names.includes(name)) return;
      const message = `The pod has no container ${show(name)}, so it cannot start unless a webhook injects one.`;
      at.report('env/unknown-container', message, `${didYouMean(name, names)}Use ${listOf(names)}.`, 'env', index);
    }),
  );
}

export const envSpecs = [
  struct<K.PodSpec>('PodSpec', { rules: [resourcesOfKnownContainers] }),
  struct<K.Container>('Container', { rules: [distinctVariables] }),
  struct<K.EnvVar>('EnvVar', {
    rules: [({ name }, at) => checkName(name, 'name', at), atMostOne('value', 'valueFrom')],
  }),
  struct<K.EnvVarSource>('EnvVarSource', {
    gated: { fileKeyRef: 'EnvFiles' },
    rules: [atMostOne(...SOURCES), atLeastOne(...SOURCES, 'fileKeyRef')],
  }),
  struct<K.ObjectFieldSelector>('ObjectFieldSelector', { formats: { apiVersion: among('v1') }, rules: [podField] }),
  struct<K.ResourceFieldSelector>('ResourceFieldSelector', {
    formats: { resource: containerResource },
    rules: [divisorFits],
  }),
  ...['ConfigMapKeySelector', 'SecretKeySelector'].map((name) =>
    struct<K.SecretKeySelector>(name, { required: ['name'], formats: { name: subdomain, key: configKey } }),
  ),
  struct<K.EnvFromSource>('EnvFromSource', {
    rules: [({ prefix }, at) => checkName(prefix, 'prefix', at), exactlyOne('configMapRef', 'secretRef')],
  }),
  ...['ConfigMapEnvSource', 'SecretEnvSource'].map((name) =>
    struct<K.SecretEnvSource>(name, { required: ['name'], formats: { name: sourceName } }),
  ),
];
