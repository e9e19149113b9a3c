import { show } from '../../diagnostics/wording';
import type * as K from '../../generated/types';
import { withDefault } from '../rules/combinators';
import { failsToChown } from '../rules/privileges';
import { DECIMAL_SLIPS } from '../rules/volumes';
import { callsOf, wordsOf } from '../walk/commands';
import { eachContainer } from '../walk/containers';
import type { Cursor } from '../walk/cursor';
import type { Seen } from '../walk/spec';
import { isNonRoot } from '../walk/users';
import type { Volume, Volumes } from './volumes';

const [GROUP_READS, OTHERS_READ] = [0o040, 0o004];
const FS_GROUP = "Set the pod's securityContext.fsGroup to a group of the image's user";

/** The kubelet mounts volumes as root. Only `fsGroup` opens them to another user. The cursor is on the pod. */
export function mountsCanBeUsed(pod: Seen<K.PodSpec>, volumes: Volumes, at: Cursor): void {
  const shared = pod.securityContext;
  if (shared === null || shared?.fsGroup !== undefined || pod.os?.name === 'windows') return;
  // What a container that may be root mounts, it can hand over. Init containers come first.
  const judged = new Set<string>();
  eachContainer(pod, at, (container) => {
    const { securityContext: own, volumeMounts } = container;
    if (!volumeMounts) return;
    if (!isNonRoot(container, pod)) {
      if (failsToChown(container, pod) && callsOf('chmod', wordsOf(container)).length === 0) return;
      for (const { name, readOnly } of volumeMounts) if (name && !readOnly) judged.add(name);
      return;
    }
    // A user that the image does not name is in group 0.
    const mayBeInRootGroup =
      !withDefault(own?.runAsGroup, shared?.runAsGroup) || !!shared?.supplementalGroups?.includes(0);
    at.each('volumeMounts', volumeMounts, ({ name, readOnly }) => {
      if (!name || judged.has(name)) return;
      const mode = modesOf(volumes.get(name)).find(
        (each) => !(each & (OTHERS_READ | (mayBeInRootGroup ? GROUP_READS : 0))),
      );
      if (mode !== undefined) {
        const message = `The files of the volume ${show(name)} belong to root and have the mode 0o${mode.toString(8)}, so this container's user cannot read them.`;
        at.report('volume/not-readable', message, `${FS_GROUP}, or use the mode 0o444.`);
      } else if (withDefault(readOnly, false) === false && isDisk(name, volumes)) {
        const message = `The container does not run as root and the pod has no fsGroup, so it cannot write to the volume ${show(name)} while root owns it, as it does a new disk.`;
        at.report('volume/not-writable', message, `${FS_GROUP}, or mount it readOnly.`);
      } else return;
      judged.add(name);
    });
  });
}

/** A claim that many nodes share is a file server's, whose own permissions hold and on which `fsGroup` has no effect. */
function isDisk(name: string, volumes: Volumes): boolean {
  const { persistentVolumeClaim: use, ephemeral } = volumes.get(name);
  if (!ephemeral && (!use?.claimName || withDefault(use.readOnly, false) !== false)) return false;
  return !volumes.claim(name)?.accessModes?.some((mode) => mode === 'ReadWriteMany' || mode === 'ReadOnlyMany');
}

/** The modes that the user has given to the files of a volume. A token is not among them: the kubelet gives it to the user. */
function modesOf({ configMap, secret, downwardAPI, projected }: Volume): number[] {
  const { defaultMode } = configMap ?? secret ?? downwardAPI ?? projected ?? {};
  const sources = projected?.sources?.map((each) => each.configMap ?? each.secret ?? each.downwardAPI) ?? [
    configMap ?? secret ?? downwardAPI,
  ];
  return sources
    .flatMap((source) =>
      source ? (source.items?.map(({ mode }) => withDefault(mode, defaultMode)) ?? [defaultMode]) : [],
    )
    .filter((mode): mode is number => typeof mode === 'number' && !DECIMAL_SLIPS.includes(mode));
}
