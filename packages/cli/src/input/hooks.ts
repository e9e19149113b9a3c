import { asData, type Data } from '@kubeloom/core/internal';

export type Phase = 'before' | 'after' | 'with';

/** A tool that runs some objects apart from the others, by their annotations. */
interface HookSystem {
  readonly tool: string;
  readonly events: string;
  readonly weight: string;
  readonly deletePolicy: string;
  /** The events that are part of a release. The first that a hook has counts, so that a first apply works. */
  readonly phases: Readonly<Record<string, Phase>>;
}

// Argo CD ignores Helm's annotation on an object that has its own.
const SYSTEMS: readonly HookSystem[] = [
  {
    tool: 'Argo CD',
    events: 'argocd.argoproj.io/hook',
    weight: 'argocd.argoproj.io/sync-wave',
    deletePolicy: 'argocd.argoproj.io/hook-delete-policy',
    phases: { presync: 'before', sync: 'with', postsync: 'after' },
  },
  {
    tool: 'Helm',
    events: 'helm.sh/hook',
    weight: 'helm.sh/hook-weight',
    deletePolicy: 'helm.sh/hook-delete-policy',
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
  /** Whether the old object is gone by the time it runs again. */
  readonly isRecreated: boolean;
}

export function hookOf({ metadata }: Data): Hook | undefined {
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
    isRecreated: /^$|before-?hook-?creation|hook-?succeeded/i.test(String(annotations[system.deletePolicy] ?? '')),
  };
}
