import type { k8s } from '@kubeloom/core';

const tolerating = (effect: 'NoSchedule' | 'NoExecute', ...conditions: string[]): k8s.Toleration[] =>
  conditions.map((each) => ({ key: `node.kubernetes.io/${each}`, operator: 'Exists', effect }));

/** The server gives these to every pod. */
export const OF_LOST_NODES = tolerating('NoExecute', 'not-ready', 'unreachable');

/** What a DaemonSet adds to its pods. */
export const daemonTolerations = (hostNetwork: unknown): k8s.Toleration[] => [
  ...OF_LOST_NODES,
  ...tolerating('NoSchedule', 'disk-pressure', 'memory-pressure', 'pid-pressure', 'unschedulable'),
  ...(hostNetwork ? tolerating('NoSchedule', 'network-unavailable') : []),
];
