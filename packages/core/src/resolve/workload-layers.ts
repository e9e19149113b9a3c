import { show } from '../diagnostics/wording';
import {
  fieldOf,
  fieldsIn,
  isLate,
  isMapLike,
  mapBranches,
  only,
  SPREAD,
  whenPresent,
  type Value,
} from '../expressions';
import { sourceOf } from '../intents/included';
import { merge, OPEN_ITEMS, scratchFor } from '../intents/merge';
import type { WorkloadInfo } from '../intents/types/defaults';
import { asData, getOwn, isData, setOwn, type Data, type Pointer } from '../values/data';
import { qualifiedKind } from '../values/objects';
import { restrictedContainer, restrictedPod } from './profile';
import type { Reader } from './reader';
import { PROFILES, type Settings, type SharedSource } from './settings';
import { countsAs } from './shared-fields';
import { sharedLayers, type WorkloadInBundle } from './shared-layers';
import type { ResolvedLayer } from './types';

const CONTAINER_FIELDS = ['containers', 'initContainers'] as const;
/** Each container, with when it is there. */
type ContainerNames = Record<(typeof CONTAINER_FIELDS)[number], ReadonlyMap<string, Value>>;

/** Pod fields that an intent field also says. Moved there, they override each other as layers should. */
const POD_ALIASES: readonly (readonly [string, string, string?])[] = [
  ['serviceAccountName', 'serviceAccount'],
  ['serviceAccount', 'serviceAccount'],
  ['priorityClassName', 'scheduling', 'priority'],
  ['runtimeClassName', 'scheduling', 'runtimeClass'],
];

/** All of a workload's layers, lowest first, with the profile and `eachContainer` spelled out for its containers. */
export function workloadLayers(
  workload: WorkloadInBundle,
  own: readonly ResolvedLayer[],
  settings: Settings,
  read: Reader,
): ResolvedLayer[] {
  const { intent, info } = workload;
  let described: WorkloadInfo | undefined;
  const shared = (sources: readonly SharedSource[]): ResolvedLayer[] =>
    sources.flatMap((source) =>
      sharedLayers(source, workload, () => (described ??= describe(workload, own, settings)), read),
    );

  // A third party's workload has had its defaults from its author.
  const given = [...shared(sourceOf(intent) ? [] : settings.below), ...own, ...shared(settings.above)].map((layer) =>
    withoutAliases(layer, read),
  );
  const names = { containers: namesIn(given, 'containers'), initContainers: namesIn(given, 'initContainers') };
  const layers = given.map((layer) => forEachContainer(layer, names, given));

  const valueOf = (prop: Pointer): unknown => topValue(layers, prop);
  const profile = read.choice(valueOf(['profile']), PROFILES, ['profile']) ?? settings.profile;
  if (profile !== 'none' || given.some(({ props }) => props.eachContainer !== undefined))
    refuseOpenContainers(given, read);
  if (profile === 'none') return layers;
  const props = {
    pod: restrictedPod(valueOf, info),
    ...perContainer(names, (at) => restrictedContainer(valueOf, at, info)),
  };
  return [{ source: 'profile', owner: profile, site: settings.site, props }, ...layers];
}

function describe({ intent, info }: WorkloadInBundle, own: readonly ResolvedLayer[], settings: Settings): WorkloadInfo {
  const scratch = scratchFor(own);
  const { labels } = own.reduce<Data>(
    (below, { props }) => merge(below, { labels: props.labels }, undefined, scratch) as Data,
    {},
  );
  return Object.freeze({
    kind: countsAs(info),
    ...(!info.builtIn && { customKind: qualifiedKind(info) }),
    name: intent.name,
    namespace: intent.namespace ?? settings.namespace,
    labels: Object.freeze({ ...settings.labels, ...asData(labels) }),
    containers: Object.freeze([...namesIn(own, 'containers').keys()]),
  }) as WorkloadInfo;
}

function withoutAliases(layer: ResolvedLayer, read: Reader): ResolvedLayer {
  let { props } = layer;
  for (const [alias, field, inner] of POD_ALIASES) {
    if (fieldsIn(props.pod)[alias] === undefined) continue;
    const { [alias]: value, ...pod } = fieldsIn(props.pod);
    const other = inner ? fieldsIn(props[field])[inner] : props[field];
    if (other !== undefined && other !== value) {
      const ours = inner ? `${field}.${inner}` : field;
      read.fail(
        'schema/conflicting-fields',
        ['pod', alias],
        `${show(value)} contradicts \`${ours}\`.`,
        `Keep only \`${ours}\`.`,
      );
    }
    props = { ...props, pod, [field]: inner ? { ...fieldsIn(props[field]), [inner]: value } : value };
  }
  return props === layer.props ? layer : { ...layer, props };
}

function refuseOpenContainers(layers: readonly ResolvedLayer[], read: Reader): void {
  for (const field of CONTAINER_FIELDS) {
    const isOpen = (value: unknown): boolean => OPEN_ITEMS in fieldsIn(merge(undefined, value, { listKey: 'name' }));
    if (!layers.some(({ props }) => !isData(props[field]) && isOpen(props[field]))) continue;
    read.fail(
      'late/whole-collection',
      [field],
      'The profile and `eachContainer` cannot reach the containers of a list that an input gives.',
      "Declare each container, with `when` if it is optional. Or set `profile: 'none'` and use no `eachContainer`.",
    );
  }
}

/** The keys that a map will have once the layers are merged, each with when it is there. */
function namesIn(layers: readonly ResolvedLayer[], field: string): Map<string, Value> {
  const names = new Map<string, Value>();
  for (const { props } of layers) {
    if (props[field] === null) names.clear();
    const entries = fieldsIn(props[field]);
    for (const name in entries) {
      const isThere = (branch: Value): Value => (branch === undefined ? (names.get(name) ?? false) : isMapLike(branch));
      const condition = name !== SPREAD && mapBranches(entries[name] as Value, isThere);
      if (condition === false) names.delete(name);
      else names.set(name, condition);
    }
  }
  return names;
}

/** The scalar that a field will have once the layers are merged. */
function topValue(layers: readonly ResolvedLayer[], prop: Pointer, top = layers.length - 1): unknown {
  for (let index = top; index >= 0; index--) {
    let value: unknown = layers[index]?.props;
    for (const step of prop) {
      value =
        isData(value) && !value[SPREAD]
          ? getOwn(value, step as string)
          : fieldOf(value, step as string, step === prop.at(-1) ? undefined : 'object');
      if (value === null) return undefined;
    }
    if (isLate(value)) return merge(topValue(layers, prop, index - 1), value, { whole: true });
    if (value !== undefined) return value;
  }
  return undefined;
}

function perContainer(names: ContainerNames, layerFor: (container: Pointer) => Data): Data {
  const props: Data = {};
  for (const field of CONTAINER_FIELDS) {
    for (const [name, condition] of names[field])
      setOwn((props[field] ??= {}) as Data, name, only(condition, layerFor([field, name])));
  }
  return props;
}

function forEachContainer(
  layer: ResolvedLayer,
  names: ContainerNames,
  layers: readonly ResolvedLayer[],
): ResolvedLayer {
  if (layer.props.eachContainer === undefined || layer.source === 'props' || layer.source === 'with') return layer;
  const each = fieldsIn(layer.props.eachContainer);
  const { readinessProbe, livenessProbe, startupProbe, lifecycle, drain, ...forPlainInit } = each;
  const keepsRunning = (at: Pointer): boolean =>
    at[0] === 'containers' || whenPresent(topValue(layers, [...at, 'restartPolicy']) as Value) === 'Always';
  return { ...layer, props: perContainer(names, (at) => (keepsRunning(at) ? each : forPlainInit)) };
}
