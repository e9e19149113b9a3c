import { podTemplateOf } from '@kubeloom/core/internal';
import { hookOf, hookOrder } from '@kubeloom/manifests/internal';
import type { Entry } from '../read/entry';

const runsPods = ({ object }: Entry): boolean => podTemplateOf(object) !== undefined;

/** Gives `after` to what runs, so that each hook keeps its place. */
export function orderHooks(entries: readonly Entry[]): void {
  const order = hookOrder(entries, ({ form }) => form.is !== 'existing');
  for (const entry of entries) entry.after = order.get(entry);
}

/** Marks each hook, and says how one that runs pods differs from now on. */
export function noteHooks(entries: readonly Entry[]): void {
  for (const entry of entries) {
    const hook = hookOf(entry.object);
    if (!hook) continue;
    entry.isHook = true;
    if (!runsPods(entry)) continue;
    entry.notes.push(
      [
        `is ${hook.title}`,
        hook.phase !== 'with' && '`after` keeps its place in the order',
        hook.isForUpgradesOnly && 'It now runs on the first apply too',
        hook.isForUpgradesOnly && hook.phase === 'before' && 'Remove it from the `after` of any workload that it calls',
        entry.id.kind === 'Job' && "To run it again whenever it changes, add rerun: 'onChange'",
      ]
        .filter(Boolean)
        .join('. '),
    );
  }
}
