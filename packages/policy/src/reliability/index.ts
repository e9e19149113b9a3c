import type { Policy } from '@kubeloom/core';
import { checkOptions, strings } from '../pack/options';
import { pack, type PackOptions } from '../pack/pack';
import { disruptionBudget } from './disruption-budget';
import { jobDeadline } from './job-deadline';
import { limit } from './limit';
import { preStop } from './pre-stop';
import { probes } from './probes';
import { replicas } from './replicas';
import { requests } from './requests';
import { spread } from './spread';

/** The rules under `reliability/`. `cpu-limit` is off unless `rules` gives it a severity, and `pre-stop` is a warning until it does. */
export type ReliabilityRule =
  | 'requests'
  | 'memory-limit'
  | 'cpu-limit'
  | 'probes'
  | 'pre-stop'
  | 'replicas'
  | 'disruption-budget'
  | 'spread'
  | 'job-deadline';

/** What `reliability` takes. */
export interface ReliabilityOptions extends PackOptions<ReliabilityRule> {
  /** The minimum number of pods for a Deployment or Rollout. Default: 2. */
  readonly minReplicas?: number | undefined;
  /** The probes that a container must have if it serves requests. Default: only `'readiness'`. */
  readonly probes?: readonly ('readiness' | 'liveness' | 'startup')[] | undefined;
}

/** Rules that keep workloads up through rollouts, drains and busy neighbours. */
export function reliability(options: ReliabilityOptions = {}): Policy {
  checkOptions('reliability', options, {
    minReplicas: ['a whole number from 1 up', (value) => Number.isInteger(value) && Number(value) >= 1],
    probes: strings('readiness', 'liveness', 'startup'),
  });
  const { minReplicas = 2, probes: wanted = ['readiness'] } = options;
  return pack<ReliabilityRule>(
    'reliability',
    {
      requests,
      'memory-limit': limit('memory'),
      'cpu-limit': options.rules?.['cpu-limit'] !== undefined && limit('cpu'),
      probes: probes(wanted),
      'pre-stop': preStop,
      replicas: replicas(minReplicas),
      'disruption-budget': disruptionBudget,
      spread,
      'job-deadline': jobDeadline,
    },
    options,
  );
}
