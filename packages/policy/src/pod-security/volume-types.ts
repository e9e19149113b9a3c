import type { PackRule } from '../pack/pack';

const ALLOWED = [
  'configMap',
  'csi',
  'downwardAPI',
  'emptyDir',
  'ephemeral',
  'image',
  'persistentVolumeClaim',
  'projected',
  'secret',
];

// A path on the node has a rule of its own, so that one exemption covers it at either level.
const isForbidden = (field: string): boolean => field !== 'name' && field !== 'hostPath' && !ALLOWED.includes(field);

export const volumeTypes: PackRule = {
  summary: 'External storage is used only through PersistentVolumeClaims and CSI.',
  fix: `Use one of ${ALLOWED.join(', ')}.`,
  pod: ({ pod }) =>
    (pod.spec.volumes ?? []).map((volume, index) =>
      Object.keys(volume)
        .filter(isForbidden)
        .map((type) => ({
          at: ['spec', 'volumes', index, type],
          message: `The volume "${volume.name}" has the type ${type}.`,
        })),
    ),
};
