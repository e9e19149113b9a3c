import type { PackRule } from '../pack/pack';

export const hostPath: PackRule = {
  summary: 'No pod has a hostPath volume.',
  fix: 'Use an emptyDir, a PersistentVolumeClaim, a ConfigMap or a Secret.',
  pod: ({ pod }) =>
    (pod.spec.volumes ?? []).map((volume, index) =>
      volume.hostPath
        ? { at: ['spec', 'volumes', index, 'hostPath'], message: `The volume "${volume.name}" is a hostPath volume.` }
        : 'pass',
    ),
};
