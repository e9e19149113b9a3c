import { asData, idKey, STANDARD_CATALOG } from '@kubeloom/core/internal';
import type { Entry } from './entry';
import { formAlone, specOf } from './forms';

export type CompanionField = 'headless' | 'expose' | 'autoscale' | 'disruption';

/** Which objects belong to which workload. */
export interface Links {
  /** The one workload whose selector an object has, or that it scales. */
  readonly targets: ReadonlyMap<Entry, Entry>;
  /** The objects that are written as part of their target. */
  readonly fields: ReadonlyMap<Entry, CompanionField>;
  readonly companions: ReadonlyMap<Entry, ReadonlyMap<CompanionField, Entry>>;
}

function selectionKey({ id }: Entry, selector: unknown): string {
  const { matchLabels, matchExpressions } = asData(selector);
  const labels = Object.entries(asData(matchLabels)).sort(([a], [b]) => (a < b ? -1 : 1));
  return JSON.stringify([id.namespace, labels, matchExpressions]);
}

/** Links what can be linked, and moves each would-be companion that has no place to its form alone. */
export function link(entries: readonly Entry[]): Links {
  const workloads = entries.filter(
    ({ object, form, customFunction }) =>
      STANDARD_CATALOG.kindOf(object).podSelector && !customFunction && form.is !== 'raw',
  );
  const byId = new Map(workloads.map((workload) => [idKey(workload.id), workload]));
  const bySelector = new Map<string, Entry | undefined>();
  for (const workload of workloads.filter((each) => Object.keys(specOf(each, 'selector')).length > 0)) {
    const key = selectionKey(workload, specOf(workload).selector);
    bySelector.set(key, bySelector.has(key) ? undefined : workload);
  }

  function targetOf(entry: Entry): Entry | undefined {
    const { object, id } = entry;
    const info = STANDARD_CATALOG.kindOf(object);
    const [[scaled], [selected]] = [info.scales?.(object) ?? [], info.selects?.(object) ?? []];
    if (scaled) return byId.get(idKey({ ...id, kind: scaled.kind, name: String(scaled.name) }));
    return selected && bySelector.get(selectionKey(entry, selected.selector));
  }

  const targets = new Map<Entry, Entry>();
  const fields = new Map<Entry, CompanionField>();
  const companions = new Map<Entry, Map<CompanionField, Entry>>();
  for (const entry of entries) {
    const target = entry.form.is === 'raw' || entry.isHook || entry.customFunction ? undefined : targetOf(entry);
    if (target) targets.set(entry, target);
    if (entry.form.is !== 'companion') continue;
    const field = target && companionField(entry, target);
    const siblings = (target && companions.get(target)) ?? new Map<CompanionField, Entry>();
    if (target && field && !siblings.has(field)) {
      companions.set(target, siblings.set(field, entry));
      fields.set(entry, field);
    } else entry.form = formAlone(entry);
  }
  return { targets, fields, companions };
}

function companionField(entry: Entry, workload: Entry): CompanionField | undefined {
  const { replicas, serviceName } = specOf(workload);
  if (entry.id.kind === 'PodDisruptionBudget') return 'disruption';
  if (entry.id.kind === 'HorizontalPodAutoscaler') {
    return replicas === undefined && workload.id.kind !== 'DaemonSet' ? 'autoscale' : undefined;
  }
  // A Service that would have to unset its workload's labels one by one reads better on its own.
  const own = entry.object.metadata.labels;
  if (own && Object.keys(workload.object.metadata.labels ?? {}).some((key) => !Object.hasOwn(own, key)))
    return undefined;
  if (workload.id.kind === 'StatefulSet' && specOf(entry).clusterIP === 'None') {
    return serviceName === entry.id.name ? 'headless' : undefined;
  }
  return entry.id.name === workload.id.name ? 'expose' : undefined;
}
