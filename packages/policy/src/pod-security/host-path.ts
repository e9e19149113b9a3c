import type { Definition } from '../pack/pack';

export const hostPath: Definition = {
  summary: 'No volume is a path on the node.',
  fix: 'Use an emptyDir, a claim, a ConfigMap or a Secret.',
  pod: ({ pod }) =>
    (pod.spec.volumes ?? []).map((volume, index) =>
      volume.hostPath
        ? { at: ['spec', 'volumes', index, 'hostPath'], message: `The volume "${volume.name}" is a path on the node.` }
        : 'pass',
    ),
};
