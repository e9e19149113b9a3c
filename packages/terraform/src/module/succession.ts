import { asData, extended, isLate, type Draft, type History, type Placed, type Scope } from '@kubeloom/core/internal';
import { keepsCount } from '../plan/former-managers';
import { helperAddress } from '../plan/helpers';
import { leavesCountToScaler, replicasGuard } from '../plan/memory';
import type { Helper, Item, Plan, PlannedResource } from '../plan/types';
import { costOfReplacing } from '../plan/wait';
import type { Writer } from '../syntax/writer';
import { namesIn, ownNamesIn, type Trail } from './addresses';
import { namespaceChangeOf, pinnedVariable, terraformApplier } from './changes';
import { withoutGap } from './cluster-names';
import { forgottenAddresses, movedBlocks } from './moves';
import type { ModuleResourceOptions } from './options';
import { printRemoved } from './resources';
import type { Variable } from './variables';

/** What a module needs to carry on from its last render, and what the next must know. */
export interface Succession extends Pick<Draft, 'placed' | 'applier' | 'notes'> {
  readonly plan: Plan;
  readonly blocks: {
    readonly moved: readonly string[];
    readonly removed: readonly string[];
    /** The names of each resource, oldest first. */
    readonly names: ReadonlyMap<PlannedResource, readonly string[]>;
  };
  /** The namespace variable, if it stays only for the callers that give it. */
  readonly pinned: readonly Variable[];
}

function after(helpers: readonly Helper[], resource: PlannedResource): PlannedResource {
  if (helpers.length === 0) return resource;
  const dependsOn = [...resource.dependsOn, ...helpers.map(helperAddress)];
  return { ...resource, dependsOn, helpers: [...resource.helpers, ...helpers] };
}

export function carryOn(
  plan: Plan,
  trails: ReadonlyMap<Item, Trail>,
  scope: Scope,
  history: History,
  writer: Writer,
): Succession {
  const { released } = plan;
  const items = [...trails.keys()];
  const bySubject = new Map([...trails].map(([{ subject }, trail]) => [subject, trail]));
  const trailOf = ({ subject }: Item): Trail => bySubject.get(subject) as Trail;
  const guardsOf = (resource: PlannedResource): Helper[] => [
    ...(trailOf(resource).formerType === 'kubernetes_manifest' ? keepsCount(resource, scope, writer) : []),
    // A render sees an autoscaler come, but not a switch turn.
    ...(isLate(leavesCountToScaler(resource, scope))
      ? replicasGuard(resource, scope, writer, () => 'first apply with one replica')
      : []),
  ];
  const resources = withoutGap(plan.resources, (item) => trailOf(item).former !== undefined).map((resource) =>
    after(guardsOf(resource), resource),
  );
  const placed = [
    ...resources.map((resource): Placed => {
      const { subject, settings } = resource;
      const trigger = resource.trigger && costOfReplacing(subject) && asData(resource.trigger.triggers_replace).sha256;
      const protect = (settings as ModuleResourceOptions).lifecycle?.preventDestroy || undefined;
      return { subject, protect, notes: extended({ ...trailOf(resource) }, { trigger }) };
    }),
    ...released.map((item): Placed => ({ subject: item.subject, left: true, notes: { ...trailOf(item) } })),
  ];
  const subjects = items.map(({ subject }) => subject);
  const entries = [
    ...placed.map(({ subject, left, notes }) => ({ left, notes, ...subject.id })),
    ...history.leftBehind(scope, subjects),
  ];
  const { isSafe, pinned } = namespaceChangeOf(items, scope, history);
  return {
    plan: { ...plan, resources },
    placed,
    applier: terraformApplier(items, history.entries(scope), isSafe),
    notes: pinned === undefined ? undefined : { namespace: pinned },
    pinned: pinned === undefined ? [] : [pinnedVariable(pinned)],
    blocks: {
      moved: resources.flatMap((resource) => movedBlocks(resource, trailOf(resource))),
      removed: forgottenAddresses(entries, scope).map(printRemoved),
      names: new Map(
        resources.map((resource) => [resource, (resource.movedFrom ? namesIn : ownNamesIn)(trailOf(resource))]),
      ),
    },
  };
}
