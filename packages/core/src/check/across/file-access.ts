import { show } from '../../diagnostics/wording';
import type * as K from '../../generated/types';
import { asList, valueAt } from '../../values/data';
import { withDefault } from '../rules/combinators';
import { DECIMAL_SLIPS } from '../rules/volumes';
import { eachContainer } from '../walk/containers';
import type { Seen } from '../walk/spec';
import type { Workload, World } from './world';

type Volume = Seen<K.Volume>;

const [GROUP_READS, OTHERS_READ] = [0o040, 0o004];
const FS_GROUP = "Set the pod's securityContext.fsGroup to a group of the image's user";

/** The kubelet mounts volumes as root. Only `fsGroup` opens them to another user. */
export function mountsCanBeUsed(world: World): void {
  for (const workload of world.workloads) {
    const { pod, podPointer, at } = workload;
    const shared = pod?.securityContext;
    if (!pod || shared === null || shared?.fsGroup !== undefined || pod.os?.name === 'windows') continue;
    // What a container that may be root mounts, it can hand over. Init containers come first.
    const judged = new Set<string>();
    let volumes: Map<unknown, Volume> | undefined;
    at.within(podPointer, () =>
      eachContainer(pod, at, ({ securityContext: own, volumeMounts }) => {
        if (!volumeMounts) return;
        const user = withDefault(own?.runAsUser, shared?.runAsUser);
        const isNonRoot =
          own !== null && user !== 0 && (!!user || !!withDefault(own?.runAsNonRoot, shared?.runAsNonRoot));
        // A user that the image does not name is in group 0.
        const mayBeInRootGroup =
          !withDefault(own?.runAsGroup, shared?.runAsGroup) || !!shared?.supplementalGroups?.includes(0);
        at.each('volumeMounts', volumeMounts, ({ name, readOnly }) => {
          if (!name || judged.has(name)) return;
          if (!isNonRoot) return void (readOnly || judged.add(name));
          const volume = (volumes ??= volumesOf(workload)).get(name) ?? {};
          const mode = modesOf(volume).find((each) => !(each & (OTHERS_READ | (mayBeInRootGroup ? GROUP_READS : 0))));
          if (mode !== undefined) {
            const message = `The files of the volume ${show(name)} belong to root and have the mode 0o${mode.toString(8)}, so this container's user cannot read them.`;
            at.report('volume/not-readable', message, `${FS_GROUP}, or use the mode 0o444.`);
          } else if (withDefault(readOnly, false) === false && isDisk(volume, workload, world)) {
            const message = `The container does not run as root and the pod has no fsGroup, so it cannot write to the volume ${show(name)} while root owns it, as it does a new disk.`;
            at.report('volume/not-writable', message, `${FS_GROUP}, or mount it readOnly.`);
          } else return;
          judged.add(name);
        });
      }),
    );
  }
}

/** A claim template is as an ephemeral volume here: a claim that is made for the pod. */
function volumesOf({ pod, object }: Workload): Map<unknown, Volume> {
  const templates = asList(
    valueAt(object, ['spec', 'volumeClaimTemplates']),
  ) as Seen<K.PersistentVolumeClaimTemplate>[];
  return new Map<unknown, Volume>([
    ...(pod?.volumes ?? []).map((volume) => [volume.name, volume] as const),
    ...templates.map((each) => [each.metadata?.name, { ephemeral: { volumeClaimTemplate: each } }] as const),
  ]);
}

/** A claim that many nodes share is a file server's, whose own permissions hold and on which `fsGroup` has no effect. */
function isDisk({ persistentVolumeClaim: use, ephemeral }: Volume, { id }: Workload, world: World): boolean {
  if (!ephemeral && (!use?.claimName || withDefault(use.readOnly, false) !== false)) return false;
  const name = use?.claimName ?? '';
  const claim =
    ephemeral?.volumeClaimTemplate ??
    world.find<K.PersistentVolumeClaim>({ kind: 'PersistentVolumeClaim', name, namespace: id.namespace })?.object;
  return !claim?.spec?.accessModes?.some((mode) => mode === 'ReadWriteMany' || mode === 'ReadOnlyMany');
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
