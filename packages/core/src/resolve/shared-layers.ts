import { storeLayer, type IntentData } from '../intents/intent';
import { WORKLOAD_KINDS } from '../intents/merge-rules';
import type { WorkloadInfo } from '../intents/types/defaults';
import { structSchema } from '../schema/built-in';
import { asData, isData, setOwn, type Data } from '../values/data';
import { Reader } from './reader';
import type { SharedSource } from './settings';
import type { ResolvedLayer } from './types';

const MOST_NESTED_FUNCTIONS = 16;

/** Our fields that only some kinds have. The rest of what differs by kind is in the schema of its spec. */
const KINDS_WITH = new Map([
  ['autoscale', ['Deployment', 'StatefulSet']],
  ['disruption', ['Deployment', 'StatefulSet']],
  ['headless', ['StatefulSet']],
  ['rerun', ['Job']],
  ['job', ['CronJob']],
]);

const inSpec = (kind: string, field: string): boolean =>
  kind !== 'Pod' && field !== 'selector' && structSchema(`${kind}Spec`).fields.has(field);

/** The layers that a `defaults` or `enforce` gives one workload. They may still say `eachContainer`. */
export function sharedLayers(
  shared: SharedSource,
  intent: IntentData,
  info: () => WorkloadInfo,
  outer: Reader,
): ResolvedLayer[] {
  const { source, owner, site } = shared;
  const read = new Reader((problem) => outer.report({ site, ...problem }), outer.late);
  const base = { source, owner, site };

  function call(layer: (workload: WorkloadInfo) => unknown, depth: number): unknown {
    try {
      if (depth > MOST_NESTED_FUNCTIONS) throw new Error('it keeps returning functions');
      return read.stored(storeLayer(layer(info()), site));
    } catch (error) {
      const message = `A function among the ${source} of "${owner}" threw: ${String((error as Error | undefined)?.message ?? error)}`;
      return read.fail('layer/threw', [], message, 'Mend the function. It must return a layer for every workload.');
    }
  }

  function flatten(given: unknown, depth: number): ResolvedLayer[] {
    if (!given) return [];
    if (Array.isArray(given)) return given.flatMap((each) => flatten(each, depth));
    if (typeof given === 'function') return flatten(call(given as () => unknown, depth), depth + 1);
    const { byKind, ...common } = read.map(given, []);
    const forKind = read.map(read.fields(byKind, WORKLOAD_KINDS, ['byKind'])[intent.kind], ['byKind', intent.kind]);
    return [fieldsFor(intent.kind, common), forKind].flatMap((props) => spellOut(props, base, read));
  }

  return flatten(shared.layers, 0);
}

/** Leaves out the fields that belong to other kinds. One that belongs to none stays, to be reported. */
function fieldsFor(kind: string, layer: Data): Data {
  const kept: Data = {};
  const job: Data = {};
  for (const [field, value] of Object.entries(layer)) {
    const kinds = KINDS_WITH.get(field) ?? WORKLOAD_KINDS.filter((each) => inSpec(each, field));
    if (kinds.length === 0 || kinds.includes(kind)) setOwn(kept, field, value);
    else if (kind === 'CronJob' && inSpec('Job', field)) job[field] = value;
  }
  return Object.keys(job).length > 0 ? { ...kept, job: { ...job, ...asData(kept.job) } } : kept;
}

function spellOut(layer: Data, base: Omit<ResolvedLayer, 'props'>, read: Reader): ResolvedLayer[] {
  const { eachContainer, sidecars, namespace, ...props } = layer;
  if (namespace !== undefined) {
    read.fail(
      'schema/unknown-field',
      ['namespace'],
      'A shared layer cannot set the namespace.',
      'Set it on the bundle.',
    );
  }
  const layers: ResolvedLayer[] = [];
  if (eachContainer != null)
    layers.push({ ...base, props: { eachContainer: read.map(eachContainer, ['eachContainer']) } });
  if (sidecars != null) {
    const entries = Object.entries(read.map(sidecars, ['sidecars'])).map(
      ([name, sidecar]) => [name, isData(sidecar) ? { restartPolicy: 'Always', ...sidecar } : sidecar] as const,
    );
    layers.push({
      ...base,
      props: { initContainers: Object.fromEntries(entries) },
      sidecars: entries.map(([name]) => name),
    });
  }
  if (Object.keys(props).length > 0) layers.push({ ...base, props });
  return layers;
}
