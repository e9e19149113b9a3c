import { withoutDefaults } from '../canonical';
import type { ResolvedBundle } from '../lower/context';
import { podLinks } from '../pods/references';
import { podTemplateOf, type PodTemplate } from '../pods/templates';
import type { Node } from '../resolve/types';
import { asData, isData, nestedAt } from '../values/data';
import { hashParts } from '../values/hash';
import type { LateValues } from '../values/late';
import { merge } from '../values/merge';
import { idKey, type KubernetesObject } from '../values/objects';

// What is hashed, and how, is in users' pod templates and Job names. Changing it would restart and rerun them all.
export const CONFIG_HASH_ANNOTATION = 'kubeloom/config-hash';
const CONFIG_HASH_LENGTH = 16;
const JOB_HASH_LENGTH = 8;
const JOB_NAME_LENGTH = 63;

/** Up to this many late values of one config are written out in each workload's hash. */
const MOST_LATE_REPEATED = 8;

/** Adds the hashes that `restartOnChange` and `rerun` ask for. They are taken from final objects, so patches count. */
export class ContentHashes {
  // Many workloads may watch one config, so its text and each hash are worked out once.
  private readonly texts = new Map<Node, readonly unknown[]>();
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
    return reruns
      ? (merge(stamped, { metadata: { name: jobName(stamped, bundle.late) } }) as KubernetesObject)
      : stamped;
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
    if (!this.hashes.has(set)) {
      const parts = sorted.flatMap(([key, config]) => this.textOf(key, config, bundle));
      this.hashes.set(set, hashParts(parts, 'sha256:', CONFIG_HASH_LENGTH, bundle.late));
    }
    return this.hashes.get(set);
  }

  private textOf(key: string, config: Node, bundle: ResolvedBundle): readonly unknown[] {
    let text = this.texts.get(config);
    if (text) return text;
    const { late } = bundle;
    const { data, binaryData } = bundle.finalObject(config);
    // Each value is hashed alone, so that a late one does not drag its literal neighbours into an expression.
    const parts = Object.entries({ ...asData(data), ...asData(binaryData) })
      .sort(byKey)
      .flatMap(([entry, value]) => [`${key}/${entry}=`, hashParts([value], '', 64, late), '\n']);
    const lateCount = parts.filter((part) => late.isLate(part)).length;
    const joined = lateCount === 0 ? parts.join('') : lateCount > MOST_LATE_REPEATED ? late.join?.(parts) : undefined;
    this.texts.set(config, (text = joined === undefined ? parts : [joined]));
    return text;
  }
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
