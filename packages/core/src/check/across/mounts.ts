import { posix } from 'node:path';
import { Speller } from '../../diagnostics/speller';
import { titleOf } from '../../diagnostics/title';
import { show } from '../../diagnostics/wording';
import type * as K from '../../generated/types';
import { withDefault } from '../rules/combinators';
import { wordsOf } from '../walk/commands';
import { allContainers, eachContainer } from '../walk/containers';
import type { Cursor } from '../walk/cursor';
import type { Seen } from '../walk/spec';
import { absolute, mayHold, mountAt, type Mount, type Volume, type Volumes } from './volumes';
import type { Workload, World } from './world';

type Container = Seen<K.Container>;

/** A directory may have a dot too, as `conf.d` does. */
const FILE_NAME = /\.(?!d$)\w+$|[a-z]file$/;
const HOST_FILES: readonly unknown[] = ['File', 'FileOrCreate', 'Socket', 'CharDevice', 'BlockDevice'];
const TOKEN_PARENTS = ['/run/secrets', '/run/secrets/kubernetes.io'];

/** What the runtime makes of a container's mounts, given what their volumes hold. The cursor is on the pod. */
export function mountsCanBeMade(workload: Workload, pod: Seen<K.PodSpec>, volumes: Volumes, world: World): void {
  const { at } = workload;
  at.each('volumes', pod.volumes, ({ name, configMap, secret, downwardAPI, projected }) => {
    const overlap = (projected ?? (configMap ?? secret ?? downwardAPI)?.items) && volumes.files(name)?.overlap;
    if (!overlap) return;
    const message = `Two files of the volume ${show(name)} need the path ${show(overlap)}, so one is lost, or the volume cannot be set up.`;
    at.report(
      'volume/overlapping-paths',
      message,
      'Give each its own path, with `items`.',
      ...(projected ? ['projected', 'sources'] : []),
    );
  });
  eachContainer(pod, at, (container) => {
    const { volumeMounts: mounts, volumeDevices } = container;
    at.each('volumeDevices', volumeDevices, ({ name }) => checkVolumeMode(name, 'Block', volumes, at));
    at.each('volumeMounts', mounts, (mount) => {
      checkVolumeMode(mount.name, 'Filesystem', volumes, at);
      checkFiles(mount, container, volumes, at);
      if (!mount.mountPath || pod.os?.name === 'windows') return;
      if (mounts && mounts.length > 1) checkNesting(mount, mounts, pod, volumes, at);
      if (mount.mountPath.startsWith('/run/secrets')) checkTokenFits(mount, workload, volumes, world);
    });
  });
}

function checkVolumeMode(name: Mount['name'], wanted: 'Block' | 'Filesystem', volumes: Volumes, at: Cursor): void {
  const claim = volumes.claim(name);
  const mode = claim && withDefault(claim.volumeMode, 'Filesystem');
  if (!mode || mode === wanted) return;
  const message = `The claim of the volume ${show(name)} has the volumeMode ${show(mode)}, so the kubelet cannot use it as ${mode === 'Block' ? 'a mount' : 'a device'}.`;
  const fix = `Set the claim's volumeMode to ${show(wanted)}, or ${mode === 'Block' ? 'list it in volumeDevices' : 'mount it'}.`;
  at.report('mount/wrong-volume-mode', message, fix);
}

function sourceTitle({ name, configMap, secret }: Volume): string {
  const [kind, source] = configMap ? ['ConfigMap', configMap.name] : ['Secret', secret?.secretName];
  return source && !(configMap ?? secret)?.items
    ? `${titleOf({ kind, name: source })} has no key`
    : `The volume ${show(name)} has no file`;
}

function checkFiles(mount: Mount, container: Container, volumes: Volumes, at: Cursor): void {
  const { name, mountPath, subPath, subPathExpr } = mount;
  if (subPath) {
    const [files, file] = [volumes.files(name), absolute(subPath).slice(1)];
    const { configMap, secret } = volumes.get(name);
    if (!files || mayHold(files, file) || (configMap ?? secret)?.optional !== undefined) return;
    const message = `${sourceTitle(volumes.get(name))} ${show(file)}, so an empty directory would be mounted instead of the file.`;
    const fix = `${new Speller([...files.modes.keys()]).didYouMean(file)}Set subPath to one of its files.`;
    return at.report('mount/missing-file', message, fix, 'subPath');
  }
  if (!mountPath || subPath === null || subPathExpr !== undefined) return;
  const file = posix.basename(mountPath);
  if (!FILE_NAME.test(file) || !volumes.files(name)?.modes.has(file)) return;
  const texts = [...wordsOf(container), ...(container.env ?? []).map(({ value }) => value)];
  if (texts.some((text) => text?.includes(`${file}/${file}`))) return;
  const message = `Without subPath, ${show(mountPath)} is a directory that holds the file ${show(file)}. If the image has a file there, the container cannot start.`;
  at.report('mount/file-as-directory', message, `Add \`subPath: '${file}'\`, or mount it at a directory.`);
}

function isFile({ name, subPath }: Mount, volumes: Volumes): boolean {
  if (!subPath) return subPath === undefined && HOST_FILES.includes(volumes.get(name).hostPath?.type);
  const files = volumes.files(name);
  const { configMap, secret } = volumes.get(name);
  // Whatever its keys are, such a volume has no directories.
  const isFlat = [configMap, secret].some((each) => each && each.items === undefined && each.optional === undefined);
  const path = absolute(subPath).slice(1);
  return !!files && (files.modes.has(path) || (isFlat && !files.isComplete && /^(?!\.\.)[^/]+$/.test(path)));
}

function checkNesting(mount: Mount, all: readonly Mount[], pod: Seen<K.PodSpec>, volumes: Volumes, at: Cursor): void {
  const path = absolute(mount.mountPath ?? '');
  const outer = mountAt(posix.dirname(path), all)?.mount;
  if (!outer?.name || outer === mount || outer.name === mount.name) return;
  const where = show(outer.mountPath);
  if (volumes.files(outer.name)) {
    // The kubelet makes each mount point inside such a volume, always as a directory.
    if (outer.subPath !== undefined || !isFile(mount, volumes)) return;
    const message = `The file ${show(path)} lies inside the volume at ${where}, where the kubelet makes a directory in its place, so the container cannot start.`;
    const fix = `Mount both sources at ${where} as one \`volume.projected([...])\`, or mount the file elsewhere.`;
    return at.report('mount/not-a-directory', message, fix);
  }
  const { emptyDir, ephemeral, persistentVolumeClaim: use } = volumes.get(outer.name);
  if (!(emptyDir ?? ephemeral ?? use) || !(outer.readOnly || use?.readOnly)) return;
  const mayWrite = ({ name, readOnly }: Mount): boolean => !name || (name === outer.name && !readOnly);
  const isFilled = allContainers(pod).some(({ volumeMounts }) => volumeMounts === null || volumeMounts?.some(mayWrite));
  if (pod.initContainers === null || (isFilled && !use?.readOnly)) return;
  const message = `${show(path)} lies inside the read-only mount at ${where}, so runc cannot make its mount point. The container does not start${emptyDir ? '' : ' unless the volume has that path already'}.`;
  at.report('mount/inside-read-only', message, `Mount it outside ${where}, or remove readOnly there.`);
}

/** Nearly every image links /var/run to /run, so the kubelet does not see that the token's mount is nested. */
function checkTokenFits(mount: Mount, { pod, id, at }: Workload, volumes: Volumes, world: World): void {
  const { name, mountPath, subPath } = mount;
  if (!TOKEN_PARENTS.includes(absolute(mountPath ?? '')) || subPath !== undefined || !volumes.files(name)) return;
  const accountName = withDefault(pod?.serviceAccountName, 'default');
  const account = world.find<K.ServiceAccount>({
    kind: 'ServiceAccount',
    name: accountName ?? '',
    namespace: id.namespace,
  });
  const ofAccount = accountName && withDefault(account?.object.automountServiceAccountToken, true);
  if (!withDefault(pod?.automountServiceAccountToken, ofAccount)) return;
  const message = `The service account's token goes into /var/run/secrets, which in most images is this read-only mount, so runc cannot start the container.`;
  const fix =
    'Mount it at a directory of its own, such as /run/secrets/app, or set automountServiceAccountToken to false.';
  at.report('mount/inside-read-only', message, fix);
}
