// The variables that a container gets from ConfigMaps, Secrets and Services.
import { titleOf } from '../../diagnostics/title';
import { show } from '../../diagnostics/wording';
import type * as K from '../../generated/types';
import type { Need } from '../../relations/types';
import { cached } from '../../values/cached';
import { asData, type Data } from '../../values/data';
import type { ObjectId } from '../../values/objects';
import type { Seen } from '../walk/spec';
import { keysOf } from './config-keys';
import type { Listed, Workload, World } from './world';

/** What follows a Service's name in each of its variables. The bare `_PORT` is apart, as other variables end so too. */
const SERVICE_LINK = /^(.+?)_(SERVICE_(HOST|PORT(_\w+)?)|PORT_\d+_(TCP|UDP|SCTP)(_(PROTO|PORT|ADDR))?)$/;
/** Linux starts no program with a longer `NAME=value`, where a page has 4 KiB. */
const LONGEST_VARIABLE = 131_070;

const isBinary = (id: ObjectId, key: string, world: World): boolean =>
  Object.hasOwn(world.find<K.ConfigMap>(id)?.object.binaryData ?? {}, key);

function serviceLinks(namespace: string | undefined, world: World): ReadonlyMap<string | undefined, boolean> {
  return cached(world.serviceLinks, namespace, () => {
    const links = new Map<string | undefined, boolean>();
    const add = (id: ObjectId, name: unknown, hasAddress: boolean): void => {
      if (id.kind !== 'Service' || id.group || (id.namespace ?? namespace) !== (namespace ?? id.namespace)) return;
      if (typeof name === 'string') links.set(name.toUpperCase().replaceAll('-', '_'), hasAddress);
      else if (hasAddress) links.set(undefined, true);
    };
    for (const id of [...world.scope.existing, ...world.relations.provided.map((each) => each.id)])
      add(id, id.name, true);
    for (const { id, object, at } of world.all<K.Service>('Service'))
      add(
        id,
        at.subject.object.metadata.name,
        object.spec?.clusterIP !== 'None' && object.spec?.type !== 'ExternalName',
      );
    return links;
  });
}

/** Whether the kubelet may set a variable of this name for a Service of the pod's namespace. */
function isServiceLink(name: string, { pod, id }: Workload, world: World): boolean {
  const distinct = SERVICE_LINK.exec(name)?.[1];
  const bare = /^(.+)_PORT$/.exec(name)?.[1];
  if ((distinct ?? bare) === 'KUBERNETES') return true;
  if (!(distinct ?? bare) || pod?.enableServiceLinks === false) return false;
  const links = serviceLinks(id.namespace, world);
  return (!!distinct && links.get(distinct) !== false) || (!!bare && (links.get(bare) ?? links.has(undefined)));
}

/** Whether `envFrom` or a Service may give a variable of this name. */
export function givenNames(
  { envFrom }: Seen<K.Container>,
  workload: Workload,
  world: World,
): (name: string) => boolean {
  if (envFrom === null) return () => true;
  const sources = (envFrom ?? []).map(({ prefix, configMapRef, secretRef }) => {
    const source = (configMapRef ?? secretRef)?.name;
    if (!source || prefix === null) return (name: string): boolean => name.startsWith(prefix ?? '');
    const id = { kind: configMapRef ? 'ConfigMap' : 'Secret', name: source, namespace: workload.id.namespace };
    return (name: string): boolean => {
      const key = name.slice(prefix?.length);
      return name.startsWith(prefix ?? '') && (keysOf(id, world)?.has(key) ?? true) && !isBinary(id, key, world);
    };
  });
  return (name) => sources.some((gives) => gives(name)) || isServiceLink(name, workload, world);
}

/** Why each key that cannot be a variable cannot. */
function unusableKeys(source: Listed, world: World): ReadonlyMap<string, string> {
  return cached(world.unusableKeys, source, () => {
    const reasons = new Map<string, string>();
    for (const [key, value] of Object.entries(asData(source.object.data))) {
      if (typeof value !== 'string') continue;
      const bytes = Buffer.from(value, source.id.kind === 'Secret' ? 'base64' : 'utf8');
      if (bytes.includes(0)) reasons.set(key, 'holds a zero byte');
      else if (key.length + bytes.length > LONGEST_VARIABLE) reasons.set(key, 'is larger than 128 KiB');
    }
    return reasons;
  });
}

/** Whether what a container reads from a listed ConfigMap or Secret can be variables. */
export function checkVariableSource({ from, to, pointer, keys, use }: Need, world: World): void {
  const source = use === 'content' ? world.find<Data>(to) : undefined;
  if (!source) return;
  const { at } = world.of(from);
  const [read] = keys;
  const steps = read?.pointer ?? pointer.slice(0, -1);
  if (read && isBinary(to, read.value, world)) {
    const message = `${titleOf(to)} has the key ${show(read.value)} in binaryData, which variables do not read, so the pod cannot start.`;
    return at.report('config/missing-key', message, 'Move it to data, or mount it as a file.', ...steps);
  }
  const isWhole = pointer.at(-4) === 'envFrom';
  const { data, binaryData } = source.object;
  if (isWhole && binaryData && data === undefined) {
    const message = `${titleOf(to)} has only binaryData, which envFrom passes over, so it gives no variable.`;
    return at.report('env/unusable-value', message, 'Move the keys to data, or mount it.', ...steps);
  }
  for (const [key, reason] of unusableKeys(source, world)) {
    if (!isWhole && key !== read?.value) continue;
    const message = `The key ${show(key)} of ${titleOf(to)} ${reason}, so the container cannot start with it as a variable.`;
    at.report('env/unusable-value', message, 'Mount it as a file, and take the other keys one by one.', ...steps);
  }
}
