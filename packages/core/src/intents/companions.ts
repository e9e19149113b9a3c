import { branchesOf, fieldsIn, isCall, isMapLike, mapBranches, whenPresent, type Value } from '../expressions';
import type { Data } from '../values/data';
import { isChosen } from './merge';

export const COMPANION_FIELDS = ['headless', 'expose', 'autoscale', 'keda', 'disruption', 'network', 'scrape'] as const;

/** When a field of merged props asks for its companion. */
export const askedWhen = (field: unknown): Value => mapBranches(field as Value, isChosen);

/** A workload's merged props, with each companion that depends on an input as it is when it is there. */
export function withCompanions(props: Data): Data {
  return COMPANION_FIELDS.reduce((all, field) => {
    if (!isCall(props[field], 'when')) return all;
    const chosen = mapBranches(props[field], (branch) => (isChosen(branch) ? branch : undefined));
    const present = whenPresent(chosen);
    return { ...all, [field]: isMapLike(branchesOf(present)[0]) ? fieldsIn(present) : present };
  }, props);
}
