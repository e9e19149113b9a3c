import type * as K from '../../generated/types';
import { dnsLabel, driverName, subdomain } from '../formats/names';
import { between, fileMode, nonNegativeQuantity } from '../formats/numbers';
import { absolutePath, pathWithoutBacksteps, projectedPath } from '../formats/paths';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { listOf, show } from '../../diagnostics/wording';
import { atMostOne, checkFormat, exactlyOne, forbid, repeats, unique, withDefault } from './combinators';

/** Usual modes that are in range even when they are read as decimal. */
export const DECIMAL_SLIPS = [400, 440, 444, 500];

/** Every field but `name` is a source. With none, the server makes an emptyDir. */
function oneSource(volume: Seen<K.Volume>, at: Cursor): void {
  const sources = (Object.keys(volume) as (keyof K.Volume)[]).filter((key) => key !== 'name' && volume[key]);
  if (sources.length < 2) return;
  at.report('schema/one-of', `The volume has the sources ${listOf(sources, 'and')}.`, 'Keep one of them.');
}

function distinctFiles({ sources }: Seen<K.ProjectedVolumeSource>, at: Cursor): void {
  const files = (sources ?? []).flatMap<{ readonly path?: string | null }>(({ secret, configMap, downwardAPI }) => [
    ...(secret?.items ?? []),
    ...(configMap?.items ?? []),
    ...(downwardAPI?.items ?? []),
  ]);
  repeats(
    files,
    ({ path }) => path,
    (_, path) =>
      at.report(
        'schema/duplicate-item',
        `Two sources write the file ${show(path)}.`,
        'Give each its own path.',
        'sources',
      ),
  );
}

function claimTemplateMetadata({ metadata }: Seen<K.PersistentVolumeClaimTemplate>, at: Cursor): void {
  const others = Object.keys(metadata ?? {}).filter((key) => key !== 'labels' && key !== 'annotations');
  forbid(metadata, others as (keyof K.ObjectMeta)[], 'on the claim of an ephemeral volume', at, 'metadata');
}

function secretOfDriver({ nodePublishSecretRef: secret }: Seen<K.CSIVolumeSource>, at: Cursor): void {
  if (secret) checkFormat(withDefault(secret.name, ''), subdomain, at, 'nodePublishSecretRef', 'name');
}

function modeIsOctal({ defaultMode, mode }: Seen<{ defaultMode: number; mode: number }>, at: Cursor): void {
  const given = defaultMode ?? mode;
  if (!given || !DECIMAL_SLIPS.includes(given)) return;
  const key = defaultMode ? 'defaultMode' : 'mode';
  const message = `${key} is ${given} in decimal, which is the mode 0o${given.toString(8)}.`;
  at.report('volume/decimal-mode', message, `Modes are octal: write 0o${given}.`, key);
}

function gitRepoIsOff({ gitRepo }: Seen<K.Volume>, at: Cursor): void {
  if (!gitRepo || (at.scope.kubernetesMinor ?? Infinity) < 33) return;
  const message =
    'From Kubernetes 1.33 on, the kubelet does not mount a gitRepo volume by default, so the pod cannot start.';
  at.report('volume/disabled-type', message, 'Clone the repository into an emptyDir, in an init container.', 'gitRepo');
}

const modes = { formats: { defaultMode: fileMode }, rules: [modeIsOctal] };

export const volumeSpecs = [
  struct<K.PodSpec>('PodSpec', { rules: [unique('volumes', 'name', 'volume/duplicate-name')] }),
  struct<K.Volume>('Volume', {
    formats: { name: dnsLabel },
    gated: { image: 'ImageVolume' },
    rules: [oneSource, gitRepoIsOff],
  }),
  struct<K.EmptyDirVolumeSource>('EmptyDirVolumeSource', { formats: { sizeLimit: nonNegativeQuantity } }),
  struct<K.HostPathVolumeSource>('HostPathVolumeSource', { formats: { path: pathWithoutBacksteps } }),
  struct<K.NFSVolumeSource>('NFSVolumeSource', { formats: { path: absolutePath } }),
  struct<K.PersistentVolumeClaimVolumeSource>('PersistentVolumeClaimVolumeSource', {}),
  struct<K.ConfigMapVolumeSource>('ConfigMapVolumeSource', { ...modes, required: ['name'] }),
  struct<K.SecretVolumeSource>('SecretVolumeSource', { ...modes, required: ['secretName'] }),
  struct<K.KeyToPath>('KeyToPath', { formats: { path: projectedPath, mode: fileMode }, rules: [modeIsOctal] }),
  struct<K.DownwardAPIVolumeSource>('DownwardAPIVolumeSource', modes),
  struct<K.DownwardAPIVolumeFile>('DownwardAPIVolumeFile', {
    formats: { path: projectedPath, mode: fileMode },
    rules: [
      modeIsOctal,
      exactlyOne('fieldRef', 'resourceFieldRef'),
      ({ resourceFieldRef }, at) => {
        if (!resourceFieldRef || resourceFieldRef.containerName !== undefined) return;
        at.report(
          'schema/missing-field',
          'A resourceFieldRef in a volume needs containerName.',
          'Set containerName.',
          'resourceFieldRef',
          'containerName',
        );
      },
    ],
  }),
  struct<K.ProjectedVolumeSource>('ProjectedVolumeSource', { ...modes, rules: [modeIsOctal, distinctFiles] }),
  struct<K.VolumeProjection>('VolumeProjection', {
    gated: { clusterTrustBundle: 'ClusterTrustBundleProjection', podCertificate: 'PodCertificateRequest' },
    rules: [atMostOne('secret', 'configMap', 'downwardAPI', 'serviceAccountToken')],
  }),
  struct<K.SecretProjection>('SecretProjection', { required: ['name'] }),
  struct<K.ConfigMapProjection>('ConfigMapProjection', { required: ['name'] }),
  struct<K.ServiceAccountTokenProjection>('ServiceAccountTokenProjection', {
    formats: { path: projectedPath, expirationSeconds: between(600, 2 ** 32) },
  }),
  struct<K.CSIVolumeSource>('CSIVolumeSource', { formats: { driver: driverName }, rules: [secretOfDriver] }),
  struct<K.EphemeralVolumeSource>('EphemeralVolumeSource', { required: ['volumeClaimTemplate'] }),
  struct<K.PersistentVolumeClaimTemplate>('PersistentVolumeClaimTemplate', { rules: [claimTemplateMetadata] }),
];
