import type { PackRule } from '../pack/pack';
import { REPLICATED } from './replica-count';

export function probes(wanted: readonly ('readiness' | 'liveness' | 'startup')[]): PackRule {
  const fields = wanted.map((kind) => `${kind}Probe` as const);
  return {
    summary: 'A container that serves requests has probes.',
    fix: "Add one, such as `probe.http('/healthz')` or `probe.tcp()`.",
    kinds: [...REPLICATED, 'DaemonSet', 'ReplicaSet', 'ReplicationController'],
    container({ container, role, pod: { spec }, attached }) {
      if (role !== 'main') return 'not-applicable';
      // A Service can aim at a port that no container declares.
      const serves = spec.containers.some(({ ports }) => ports?.length)
        ? container.ports?.length
        : container === spec.containers[0] && attached('Service').length;
      if (!serves) return 'not-applicable';
      return fields.map((field) =>
        container[field] ? 'pass' : { at: [field], message: `The container serves requests, and has no ${field}.` },
      );
    },
  };
}
