import type { Amounts, Pool, Size, StandardPool, StandardSize, StandardTier, Tier } from './options';

// These are in users' pod templates: a change here would restart their pods.

const size = (cpu: string, memory: string): Size => ({ requests: { cpu, memory }, limits: { memory } });

export const STANDARD_SIZES: Record<StandardSize, Size> = {
  small: size('100m', '256Mi'),
  medium: size('500m', '1Gi'),
  large: size('2', '4Gi'),
};

const CAPACITY = 'karpenter.sh/capacity-type';
const ARCH = 'kubernetes.io/arch';
const GPU = 'nvidia.com/gpu';

export const STANDARD_POOLS: Record<StandardPool, Pool> = {
  // A node without the label counts, so this works on any cluster.
  'on-demand': { labels: { [CAPACITY]: { operator: 'NotIn', values: ['spot'] } } },
  spot: { labels: { [CAPACITY]: 'spot' }, taints: [{ key: CAPACITY, value: 'spot', effect: 'NoSchedule' }] },
  gpu: { taints: [{ key: GPU, effect: 'NoSchedule' }], limits: { [GPU]: 1 } },
  arm64: { labels: { [ARCH]: 'arm64' }, taints: [{ key: ARCH, value: 'arm64', effect: 'NoSchedule' }] },
};

export const STANDARD_TIERS: Record<StandardTier, Tier> = {
  critical: { value: 100_000, description: 'Serves customers. Evicts lower tiers to make room.' },
  standard: { value: 10_000, description: 'The usual tier.' },
  batch: { value: 1000, description: 'Waits for room.', preemptionPolicy: 'Never' },
};

export const STANDARD_QUOTA: Amounts = { 'requests.cpu': '20', 'requests.memory': '64Gi', pods: '200' };
