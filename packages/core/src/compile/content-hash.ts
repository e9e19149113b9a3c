import { withoutDefaults } from '../canonical';
import { apply, isLate, joined, presenceOf, whenPresent, type Value } from '../expressions';
import { merge } from '../intents/merge';
import type { ResolvedBundle } from '../lower/context';
import { podLinks } from '../pods/references';
import { CONFIG_HASH_ANNOTATION, podTemplateOf, type PodTemplate } from '../pods/templates';
import type { Node } from '../resolve/types';
import { cached } from '../values/cached';
import { asData, isData, nestedAt } from '../values/data';
import { idKey, type KubernetesObject } from '../values/objects';

// What is hashed, and how, is in users' pod templates and Job names. Changing it would restart and rerun them all.
const CONFIG_HASH_LENGTH = 16;
const JOB_HASH_LENGTH = 8;
const JOB_NAME_LENGTH = 63;

/** Up to this many late values of one config are written out in each workload's hash. */
const MOST_LATE_REPEATED = 8;

/** Adds the hashes that `restartOnChange` and `rerun` ask for. They are taken from final objects, so patches count. */
export class ContentHashes {
  // Many workloads may watch one config, so its text and each hash are worked out once.
  private readonly texts = new Map<Node, Value>();
  private readonly hashes = new Map<string, unknown>();

  added(object: KubernetesObject, node: Node, bundle: ResolvedBundle): KubernetesObject {
    const { info, item } = node;
    const reruns = object.kind === 'Job' && !item.intent.raw && item.props.rerun === 'onChange';
    // A CronJob's next pod reads the new data anyway. A raw custom object stays as written, or an upgrade would restart it.
    const rolls = info.rolls && (info.builtIn || !item.intent.raw);
    const template = (reruns || rolls) && podTemplateOf(object, info);
    if (!template) return object;
    const hash = this.configHash(template, node, bundle);
    const field = [...template.pointer, 'metadata', 'annotations', CONFIG_HASH_ANNOTATION];
    const stamped = hash === undefined ? object : (merge(object, nestedAt(field, hash)) as KubernetesObject);
    return reruns ? (merge(stamped, { metadata: { name: jobName(stamped) } }) as KubernetesObject) : stamped;
  }

  private configHash(template: PodTemplate, { id }: Node, bundle: ResolvedBundle): unknown {
    if (!bundle.directory.restartsOnChange) return undefined;
    const watched = new Map<string, Node>();
    for (const { kind, name, use } of podLinks(template)) {
      const config =
        use === 'content' && typeof name === 'string'
          ? bundle.directory.find({ kind, name, namespace: id.namespace })
          : undefined;
      if (config?.item.props.restartOnChange === true) watched.set(idKey({ kind, name: config.id.name }), config);
    }
    if (watched.size === 0) return undefined;
    const sorted = [...watched].sort(byKey);
    const set = JSON.stringify([id.namespace, sorted.map(([key]) => key)]);
    return cached(this.hashes, set, () => {
      const parts = sorted.map(([key, config]) => cached(this.texts, config, () => textOf(key, config, bundle)));
      return hashOf(parts, 'sha256:', CONFIG_HASH_LENGTH);
    });
  }
}

function textOf(key: string, config: Node, bundle: ResolvedBundle): Value {
  const { data, binaryData } = bundle.finalObject(config);
  // Each value is hashed alone, so that a late one does not drag its literal neighbours into an expression.
  const lines = Object.entries({ ...asData(data), ...asData(binaryData) })
    .sort(byKey)
    .map(([entry, value]) => ifPresent(value, (each) => [`${key}/${entry}=`, apply('sha256', each, 64), '\n']));
  return lines.filter(isLate).length > MOST_LATE_REPEATED ? apply('shared', joined(lines)) : joined(lines);
}

/** The text that a field adds, unless it is left out. Anything but a scalar is a mistake that a check reports. */
function ifPresent(value: unknown, partsOf: (value: Value) => Value[]): Value {
  if (!isLate(value)) return joined(partsOf(typeof value === 'object' ? '' : String(value)));
  return apply('when', presenceOf(value), joined(partsOf(whenPresent(value))), '');
}

const hashOf = (parts: readonly Value[], prefix: string, length: number): Value =>
  joined([prefix, apply('sha256', joined(parts), length)]);

function jobName(job: KubernetesObject): Value {
  // Less its defaults, so that spelling out one more of them does not rerun the Job.
  const { metadata, spec } = withoutDefaults(job);
  const parts: Value[] = [metadata.name];
  const addLeaves = (value: unknown, path: string): void => {
    const entries = Array.isArray(value) || isData(value) ? Object.entries(value).sort(byKey) : [];
    for (const [key, inner] of entries) addLeaves(inner, `${path}.${key}`);
    if (entries.length === 0) parts.push(ifPresent(value, (each) => [` ${path}=`, each]));
  };
  addLeaves(spec, '');
  const stem = metadata.name.slice(0, JOB_NAME_LENGTH - JOB_HASH_LENGTH - 1).replace(/[.-]+$/, '');
  return hashOf(parts, `${stem}-`, JOB_HASH_LENGTH);
}

function byKey([a]: readonly [string, unknown], [b]: readonly [string, unknown]): number {
  return a < b ? -1 : Number(a > b);
}
