import { withoutDefaults } from '../canonical';
import type { Surroundings } from '../lower/context';
import type { Node } from '../resolve/types';
import { asData, isData, type Data } from '../values/data';
import { hashParts } from '../values/hash';
import type { LateValues } from '../values/late';
import { merge } from '../values/merge';
import { idKey, type KubernetesObject } from '../values/objects';
import { contentNeeds } from './pod-needs';

// What is hashed, and how, is in users' pod templates and Job names. Changing it would restart and rerun them all.
const CONFIG_HASH_ANNOTATION = 'kubeloom/config-hash';
const CONFIG_HASH_LENGTH = 16;
const JOB_HASH_LENGTH = 8;
const JOB_NAME_LENGTH = 63;

/** The kinds that roll their pods when the template changes. A CronJob's next pod reads the new data anyway. */
const ROLLING_KINDS = ['Deployment', 'StatefulSet', 'DaemonSet'];

/** Adds the hashes that `restartOnChange` and `rerun` ask for. They are taken from final objects, so patches count. */
export function withContentHashes(object: KubernetesObject, node: Node, bundle: Surroundings): KubernetesObject {
  const reruns = object.kind === 'Job' && !node.item.intent.raw && node.item.props.rerun === 'onChange';
  if (!reruns && !ROLLING_KINDS.includes(object.kind)) return object;
  const hash = configHash(object, node, bundle);
  const stamp = { spec: { template: { metadata: { annotations: { [CONFIG_HASH_ANNOTATION]: hash } } } } };
  const stamped = hash === undefined ? object : (merge(object, stamp) as KubernetesObject);
  return reruns ? (merge(stamped, { metadata: { name: jobName(stamped, bundle.late) } }) as KubernetesObject) : stamped;
}

function configHash(object: Data, { id }: Node, bundle: Surroundings): unknown {
  if (!bundle.directory.restartsOnChange) return undefined;
  const watched = new Map<string, Node>();
  contentNeeds(object, (kind, name) => {
    const config =
      typeof name === 'string' ? bundle.directory.find({ kind, name, namespace: id.namespace }) : undefined;
    if (config?.item.props.restartOnChange === true) watched.set(idKey({ kind, name: config.id.name }), config);
  });
  if (watched.size === 0) return undefined;
  const parts = [...watched].sort(byKey).flatMap(([key, config]) => {
    const { data, binaryData } = bundle.finalObject(config);
    // Each value is hashed alone, so that a late one does not drag its literal neighbours into an expression.
    return Object.entries({ ...asData(data), ...asData(binaryData) })
      .sort(byKey)
      .flatMap(([entry, value]) => [`${key}/${entry}=`, hashParts([value], '', 64, bundle.late), '\n']);
  });
  return hashParts(parts, 'sha256:', CONFIG_HASH_LENGTH, bundle.late);
}

function jobName(job: KubernetesObject, late: LateValues): unknown {
  // Less its defaults, so that spelling out one more of them does not rerun the Job.
  const { metadata, spec } = withoutDefaults(job, late);
  const parts: unknown[] = [metadata.name];
  const addLeaves = (value: unknown, path: string): void => {
    const nested = !late.isLate(value) && (Array.isArray(value) || isData(value));
    const entries = nested ? Object.entries(value).sort(byKey) : [];
    for (const [key, inner] of entries) addLeaves(inner, `${path}.${key}`);
    if (entries.length === 0) parts.push(` ${path}=`, value);
  };
  addLeaves(spec, '');
  const stem = metadata.name.slice(0, JOB_NAME_LENGTH - JOB_HASH_LENGTH - 1).replace(/[.-]+$/, '');
  return hashParts(parts, `${stem}-`, JOB_HASH_LENGTH, late);
}

function byKey([a]: readonly [string, unknown], [b]: readonly [string, unknown]): number {
  return a < b ? -1 : Number(a > b);
}
