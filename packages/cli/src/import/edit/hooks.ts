import { asData, groupBy, kindSchema, podTemplateOf, type Data } from '@kubeloom/core/internal';
import type { Entry } from '../read/entry';

type Phase = 'before' | 'after' | 'with';

/** A tool that runs some objects apart from the others, by their annotations. */
interface HookSystem {
  readonly tool: string;
  readonly events: string;
  readonly weight: string;
  /** The events that are part of a release. The first that a hook has counts, so that a first apply works. */
  readonly phases: Readonly<Record<string, Phase>>;
}

// Argo CD ignores Helm's annotation on an object that has its own.
const SYSTEMS: readonly HookSystem[] = [
  {
    tool: 'Argo CD',
    events: 'argocd.argoproj.io/hook',
    weight: 'argocd.argoproj.io/sync-wave',
    phases: { presync: 'before', sync: 'with', postsync: 'after' },
  },
  {
    tool: 'Helm',
    events: 'helm.sh/hook',
    weight: 'helm.sh/hook-weight',
    phases: {
      'crd-install': 'before',
      'pre-install': 'before',
      'post-install': 'after',
      'pre-upgrade': 'before',
      'post-upgrade': 'after',
    },
  },
];

interface Hook {
  /** Such as `Helm's hook for pre-install`. */
  readonly title: string;
  /** Absent when a release does not run it. */
  readonly phase: Phase | undefined;
  readonly weight: number;
  readonly isForUpgradesOnly: boolean;
}

function hookOf({ metadata }: Data): Hook | undefined {
  const annotations = asData(asData(metadata).annotations);
  const system = SYSTEMS.find(({ events }) => typeof annotations[events] === 'string' && annotations[events] !== '');
  if (!system) return undefined;
  const given = String(annotations[system.events])
    .split(',')
    .map((event) => event.trim());
  const [event, phase] =
    Object.entries(system.phases).find(([name]) => given.some((each) => each.toLowerCase() === name)) ?? [];
  return {
    title: `${system.tool}'s hook for ${given.join(', ')}`,
    phase,
    weight: Number(annotations[system.weight]) || 0,
    isForUpgradesOnly: event?.endsWith('-upgrade') ?? false,
  };
}

/** Why the object must not be in the bundle, if it is a hook for a test, a deletion or a rollback. */
export function reasonToLeaveOut(object: Data): string | undefined {
  const hook = hookOf(object);
  return hook && !hook.phase ? `it is ${hook.title}, and in a bundle it would run on the first apply` : undefined;
}

const runsPods = ({ object }: Entry): boolean => podTemplateOf(object) !== undefined;

/** Gives `after` to what runs, so that each hook keeps its place before or after the rest, and among the hooks. */
export function orderHooks(entries: readonly Entry[], customKindsWait: boolean): void {
  const hooks = new Map(entries.map((entry) => [entry, hookOf(entry.object)]));
  const phases = groupBy(entries, (entry) => hooks.get(entry)?.phase ?? 'with');
  // Configuration and access never wait: a hook may need them, and they do nothing until pods run.
  const waits = (entry: Entry): boolean =>
    runsPods(entry) || (customKindsWait && !kindSchema(entry.object.apiVersion, entry.id.kind));
  const weightOf = (entry: Entry): number => hooks.get(entry)?.weight ?? 0;
  const oneByOne = (phase: Phase): Entry[][] =>
    (phases.get(phase) ?? [])
      .toSorted(
        (a, b) => weightOf(a) - weightOf(b) || Number(waits(a)) - Number(waits(b)) || (a.id.name < b.id.name ? -1 : 1),
      )
      .map((entry) => [entry]);

  let earlier: Entry[] = [];
  for (const step of [...oneByOne('before'), (phases.get('with') ?? []).filter(waits), ...oneByOne('after')]) {
    for (const entry of step) entry.after = waits(entry) && earlier.length > 0 ? earlier : undefined;
    // An Ingress is not ready before the workloads that it routes to.
    const awaited = step.filter(({ id, form }) => form.is !== 'existing' && id.kind !== 'Ingress');
    earlier = step.some(waits) ? awaited : [...earlier, ...awaited];
  }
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
