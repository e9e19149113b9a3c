import { show } from '../diagnostics/wording';
import { sourceOf } from '../intents/included';
import { merge, scratchFor } from '../intents/merge';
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
type ContainerNames = Record<(typeof CONTAINER_FIELDS)[number], string[]>;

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
    containers: Object.freeze(namesIn(own, 'containers')),
  }) as WorkloadInfo;
}

function withoutAliases(layer: ResolvedLayer, read: Reader): ResolvedLayer {
  let { props } = layer;
  for (const [alias, field, inner] of POD_ALIASES) {
    if (asData(props.pod)[alias] === undefined) continue;
    const { [alias]: value, ...pod } = asData(props.pod);
    const other = inner ? asData(props[field])[inner] : props[field];
    if (other !== undefined && other !== value) {
      const ours = inner ? `${field}.${inner}` : field;
      read.fail(
        'schema/conflicting-fields',
        ['pod', alias],
        `${show(value)} contradicts \`${ours}\`.`,
        `Keep only \`${ours}\`.`,
      );
    }
    props = { ...props, pod, [field]: inner ? { ...asData(props[field]), [inner]: value } : value };
  }
  return props === layer.props ? layer : { ...layer, props };
}

/** The keys that a map will have once the layers are merged. */
function namesIn(layers: readonly ResolvedLayer[], field: string): string[] {
  const names = new Set<string>();
  for (const { props } of layers) {
    if (props[field] === null) names.clear();
    const entries = asData(props[field]);
    for (const name in entries) {
      if (isData(entries[name])) names.add(name);
      else names.delete(name);
    }
  }
  return [...names];
}

/** The scalar that a field will have once the layers are merged. */
function topValue(layers: readonly ResolvedLayer[], prop: Pointer): unknown {
  for (let index = layers.length - 1; index >= 0; index--) {
    let value: unknown = layers[index]?.props;
    for (const step of prop) {
      value = getOwn(asData(value), step as string);
      if (value === null) return undefined;
    }
    if (value !== undefined) return value;
  }
  return undefined;
}

function perContainer(names: ContainerNames, layerFor: (container: Pointer) => Data): Data {
  const props: Data = {};
  for (const field of CONTAINER_FIELDS) {
    for (const name of names[field]) setOwn((props[field] ??= {}) as Data, name, layerFor([field, name]));
  }
  return props;
}

function forEachContainer(
  layer: ResolvedLayer,
  names: ContainerNames,
  layers: readonly ResolvedLayer[],
): ResolvedLayer {
  if (layer.props.eachContainer === undefined || layer.source === 'props' || layer.source === 'with') return layer;
  const each = asData(layer.props.eachContainer);
  const { readinessProbe, livenessProbe, startupProbe, lifecycle, ...forPlainInit } = each;
  const keepsRunning = (at: Pointer): boolean =>
    at[0] === 'containers' || topValue(layers, [...at, 'restartPolicy']) === 'Always';
  return { ...layer, props: perContainer(names, (at) => (keepsRunning(at) ? each : forPlainInit)) };
}
