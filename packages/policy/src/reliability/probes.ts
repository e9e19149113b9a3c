import type { PackRule } from '../pack/pack';
import { SERVERS, serves } from './serves';

export function probes(wanted: readonly ('readiness' | 'liveness' | 'startup')[]): PackRule {
  const fields = wanted.map((kind) => `${kind}Probe` as const);
  return {
    summary: 'A container that serves requests has probes.',
    fix: "Add one, such as `probe.http('/healthz')` or `probe.tcp()`.",
    kinds: SERVERS,
    container(context) {
      if (!serves(context)) return 'not-applicable';
      return fields.map((field) =>
        context.container[field]
          ? 'pass'
          : { at: [field], message: `The container serves requests, and has no ${field}.` },
      );
    },
  };
}
