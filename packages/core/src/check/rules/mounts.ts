import { posix } from 'node:path';
import type * as K from '../../generated/types';
import { among } from '../formats/define';
import { pathWithoutBacksteps, relativePath } from '../formats/paths';
import { allContainers, eachContainer, namesOf } from '../walk/containers';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { Speller } from '../../diagnostics/speller';
import { show } from '../../diagnostics/wording';
import { atMostOne, onlyWhen, repeats, unique } from './combinators';

const needsReadOnly = onlyWhen<K.VolumeMount>(['readOnly', true], 'recursiveReadOnly');
const needsNoPropagation = onlyWhen<K.VolumeMount>(['mountPropagation', 'None', undefined], 'recursiveReadOnly');

function recursiveReadOnly(mount: Seen<K.VolumeMount>, at: Cursor): void {
  if (!mount.recursiveReadOnly || mount.recursiveReadOnly === 'Disabled') return;
  needsReadOnly(mount, at);
  needsNoPropagation(mount, at);
}

function propagation({ volumeMounts, securityContext }: Seen<K.Container>, at: Cursor): void {
  if (securityContext === null || securityContext?.privileged || securityContext?.privileged === null) return;
  at.each('volumeMounts', volumeMounts, ({ mountPropagation }) => {
    if (mountPropagation !== 'Bidirectional') return;
    const fix = 'Use "HostToContainer", or make the container privileged.';
    at.report(
      'schema/conflicting-fields',
      'mountPropagation "Bidirectional" needs a privileged container.',
      fix,
      'mountPropagation',
    );
  });
}

/** The server compares paths as text, and the runtime as paths. */
function shadowedMounts({ volumeMounts: mounts }: Seen<K.Container>, at: Cursor): void {
  if (!mounts || mounts.length < 2) return;
  repeats(
    mounts,
    ({ mountPath }) => mountPath && posix.join('/', mountPath, '.'),
    (index, folder) =>
      at.report(
        'mount/shadowed',
        `Two mount paths resolve to ${show(folder)}, so one hides the other.`,
        'Remove one of them.',
        'volumeMounts',
        index,
        'mountPath',
      ),
  );
}

function devicesAreNotMounted({ volumeDevices, volumeMounts }: Seen<K.Container>, at: Cursor): void {
  at.each('volumeDevices', volumeDevices, ({ name, devicePath }) => {
    if (!volumeMounts?.some((mount) => (name && mount.name === name) || (devicePath && mount.mountPath === devicePath)))
      return;
    at.report(
      'mount/duplicate-path',
      `The device ${show(name)} shares its volume or path with a mount.`,
      'Keep the device or the mount.',
    );
  });
}

/** `claims` are the names of a StatefulSet's claim templates, which its pods can mount as volumes. */
export function checkMountedVolumes(pod: Seen<K.PodSpec>, claims: readonly string[] | undefined, at: Cursor): void {
  if (!allContainers(pod).some(({ volumeMounts, volumeDevices }) => volumeMounts ?? volumeDevices)) return;
  const volumes = namesOf(pod.volumes);
  if (!volumes || !claims) return;
  const names = new Speller([...volumes, ...claims]);
  const isKnown = (name: string): boolean => {
    if (names.has(name)) return true;
    const fix = `${names.didYouMean(name)}Declare it in volumes.`;
    at.report('mount/unknown-volume', `The pod has no volume ${show(name)}.`, fix, 'name');
    return false;
  };
  eachContainer(pod, at, ({ volumeMounts, volumeDevices }) => {
    at.each('volumeMounts', volumeMounts, ({ name }) => name && isKnown(name));
    at.each('volumeDevices', volumeDevices, ({ name }) => {
      if (!name || !isKnown(name) || claims.includes(name)) return;
      const volume = pod.volumes?.[volumes.indexOf(name)];
      if (volume?.persistentVolumeClaim !== undefined || volume?.ephemeral !== undefined) return;
      at.report(
        'schema/conflicting-fields',
        `The volume ${show(name)} is not a PersistentVolumeClaim, so it cannot be a block device.`,
        'Mount it instead.',
        'name',
      );
    });
  });
}

export const mountSpecs = [
  struct<K.VolumeMount>('VolumeMount', {
    formats: {
      subPath: relativePath,
      subPathExpr: relativePath,
      recursiveReadOnly: among('Disabled', 'IfPossible', 'Enabled'),
    },
    rules: [atMostOne('subPath', 'subPathExpr'), recursiveReadOnly],
  }),
  struct<K.VolumeDevice>('VolumeDevice', { formats: { devicePath: pathWithoutBacksteps } }),
  struct<K.Container>('Container', {
    rules: [
      unique('volumeMounts', 'mountPath', 'mount/duplicate-path'),
      unique('volumeDevices', 'devicePath', 'mount/duplicate-path'),
      unique('volumeDevices', 'name'),
      shadowedMounts,
      propagation,
      devicesAreNotMounted,
    ],
  }),
  struct<K.PodSpec>('PodSpec', { rules: [(pod, at) => at.kind === 'StatefulSet' || checkMountedVolumes(pod, [], at)] }),
];
