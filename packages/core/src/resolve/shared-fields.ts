// A shared layer speaks to many kinds at once. Each takes the fields that it has.
import { WORKLOAD_KINDS } from '../intents/merge-rules';
import type { KnownKind } from '../kinds/catalog';
import { structSchema } from '../schema/built-in';
import { typeAt } from '../schema/fields';
import type { ValueType } from '../schema/types';
import { asData, nestedAt, setOwn, type Data } from '../values/data';
import { isUnsuitedCompanion } from './companions';

/** Our fields that only some kinds have. The rest of what differs by kind is in the schema of its spec. */
const KINDS_WITH = new Map([
  ['autoscale', ['Deployment', 'StatefulSet']],
  ['keda', ['Deployment', 'StatefulSet']],
  ['disruption', ['Deployment', 'StatefulSet']],
  ['headless', ['StatefulSet']],
  ['rerun', ['Job']],
  ['job', ['CronJob']],
]);

const inSpec = (kind: string, field: string): boolean =>
  kind !== 'Pod' && field !== 'selector' && structSchema(`${kind}Spec`).fields.has(field);

const isPlainValue = (type: ValueType | undefined): boolean => ![undefined, 'struct', 'any'].includes(type?.is);

/** The built-in kind that a workload counts as, so that a Rollout does not escape what is enforced on Deployments. */
export function countsAs({ builtIn, kind, runsToCompletion }: KnownKind): string {
  return builtIn ? kind : runsToCompletion ? 'Job' : 'Deployment';
}

/** Leaves out the fields that belong to other built-in kinds. One that belongs to none stays, to be reported. */
export function fieldsFor(kind: string, layer: Data): Data {
  const kept: Data = {};
  const job: Data = {};
  for (const [field, value] of Object.entries(layer)) {
    const kinds = KINDS_WITH.get(field) ?? WORKLOAD_KINDS.filter((each) => inSpec(each, field));
    if (kinds.length === 0 || kinds.includes(kind)) setOwn(kept, field, value);
    else if (kind === 'CronJob' && inSpec('Job', field)) job[field] = value;
  }
  return Object.keys(job).length > 0 ? { ...kept, job: { ...job, ...asData(kept.job) } } : kept;
}

/**
 * A layer for the built-in kind that a workload counts as, fitted to its own kind. A number or flag of the spec, such as
 * `revisionHistoryLimit`, goes beside the pod template if the kind has it there. A struct, such as `strategy`, does not.
 */
export function fittedTo(info: KnownKind, layer: Data): Data {
  if (info.builtIn) return layer;
  const holder = info.podTemplate?.slice(0, -1) ?? [];
  const kept: Data = {};
  const beside: Data = {};
  for (const [field, value] of Object.entries(layer)) {
    if (field === 'rerun' || isUnsuitedCompanion(field, info)) continue;
    if (!inSpec(countsAs(info), field) || (field === 'replicas' && info.replicas)) setOwn(kept, field, value);
    else if (isPlainValue(typeAt(info.versions[0]?.type, [...holder, field]))) beside[field] = value;
  }
  return Object.keys(beside).length > 0 ? { ...asData(nestedAt(holder, beside)), ...kept } : kept;
}
