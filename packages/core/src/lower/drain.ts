import { isLate, mapBranches, type Value } from '../expressions';
import { merge } from '../intents/merge';
import type { LowerContext } from './context';

const SECONDS = 5;
const SLEEP_HOOK_SINCE = 30;

/** A container's hooks, over a `preStop` that keeps it serving until no Service sends it traffic. */
export function withDrain(lifecycle: unknown, grace: unknown, { bundle }: LowerContext): unknown {
  const hasSleepHook = (bundle.settings.kubernetesMinor ?? Infinity) >= SLEEP_HOOK_SINCE;
  const hooks = mapBranches(grace as Value, (period) => {
    // The wait counts against the grace period, of which the program keeps at least half.
    const seconds = typeof period === 'number' ? Math.min(SECONDS, Math.floor(period / 2)) : SECONDS;
    if (seconds < 1) return undefined;
    // The server refuses a sleep hook that is longer than the grace period, which an input may make it.
    const canSleep = hasSleepHook && !isLate(period);
    return { preStop: canSleep ? { sleep: { seconds } } : { exec: { command: ['sleep', String(seconds)] } } };
  });
  return lifecycle === undefined ? hooks : merge(hooks, lifecycle, { each: { whole: true } });
}
