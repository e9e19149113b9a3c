import { isDeepStrictEqual } from 'node:util';
import { apply, isLate, only, possibleItems, type Value } from '../expressions';
import type * as k8s from '../generated/types';
import { isReference } from '../intents/intent';
import { asData, valueAt, type Data } from '../values/data';
import { addTo } from '../values/group-by';
import { sha256 } from '../values/hash';
import type { LowerContext } from './context';
import type { Draft } from './lowering';
import type { Items } from './props/parsers';
import type { MountProps, SourceProps } from './props/containers';

const LABEL_LENGTH = 63;
const HASH_LENGTH = 6;

/** The sources that name an object, whose volume takes its name from that object. */
const NAMED_SOURCES = [
  { kind: 'ConfigMap', prefix: 'configmap', source: 'configMap', field: 'name' },
  { kind: 'Secret', prefix: 'secret', source: 'secret', field: 'secretName' },
  { kind: 'PersistentVolumeClaim', prefix: 'pvc', source: 'persistentVolumeClaim', field: 'claimName' },
];

/** A volume that mounts have brought. */
interface Brought {
  readonly volume: Data & { readonly name: string };
  /** Its source in a form that can be compared. */
  readonly source: Data;
  /** When some mount needs it. */
  condition: Value;
}

/** A pod's volumes: those declared, then those that its mounts bring. */
export class Volumes {
  private readonly declared: unknown[];
  private readonly taken: Set<string>;
  private readonly brought: Brought[] = [];
  /** Those that name an object, by that object, and the others by their mount. */
  private readonly bySource = new Map<string, Brought[]>();

  constructor(
    declared: Items<readonly [string, SourceProps]>,
    claims: readonly string[],
    private readonly context: LowerContext,
  ) {
    this.declared = declared.map(([name, source]) => ({ name, ...this.source(source) }));
    this.taken = new Set([...possibleItems(this.declared).map(({ item }) => String(asData(item).name)), ...claims]);
  }

  get all(): unknown[] {
    return [...this.declared, ...this.brought.map(({ volume, condition }) => only(condition, volume))];
  }

  /** @param condition - When the mount is there. */
  mount(container: string, mountPath: string, { volume, rest }: MountProps, condition: Value): Draft<k8s.VolumeMount> {
    if (typeof volume === 'string' || isLate(volume)) return { name: volume, mountPath, ...rest };
    const brought = this.bring(this.source(volume), container, mountPath);
    brought.condition = apply('or', brought.condition, condition);
    return { name: brought.volume.name, mountPath, ...rest };
  }

  private source({ source, prop }: SourceProps): Data {
    if (!isReference(source)) return source;
    const named = NAMED_SOURCES.find(({ kind }) => kind === source.kind);
    if (named) return { [named.source]: { [named.field]: source } };
    this.context.follow(
      source,
      NAMED_SOURCES.map(({ kind }) => kind),
      prop,
    );
    return {};
  }

  private bring(given: Data, container: string, path: string): Brought {
    const named = this.namedBy(given);
    const [mount, source] = [`${container}:${path}`, named?.source ?? given];
    const others = this.bySource.get(named?.wanted ?? mount) ?? [];
    const twin = others.find((each) => isDeepStrictEqual(each.source, source));
    if (twin) return twin;
    // The branches of a `when` are never there together, so they can share a name.
    const name =
      (named ? undefined : others[0]?.volume.name) ?? this.freeName(named?.wanted ?? `${container}-${path}`, mount);
    const brought = { volume: { name, ...given }, source, condition: false };
    this.taken.add(name);
    this.brought.push(brought);
    addTo(this.bySource, named?.wanted ?? mount, brought);
    return brought;
  }

  /** For a source that names an object: the name to derive from, and the source in a form that can be compared. */
  private namedBy(source: Data): { wanted: string; source: Data } | undefined {
    for (const { prefix, source: key, field } of NAMED_SOURCES) {
      const given = valueAt(source, [key, field]);
      const name = isReference(given) ? given.name : given;
      if (typeof name !== 'string' || this.context.isLate(name)) continue;
      // Two references with one name may still be to different namespaces, and each must be followed.
      const namespace = (isReference(given) ? given.namespace : undefined) ?? this.context.owner.namespace;
      return {
        wanted: `${prefix}-${name}`,
        source: { ...source, [key]: { ...asData(source[key]), [field]: [name, namespace] } },
      };
    }
    return undefined;
  }

  private freeName(wanted: string, mount: string): string {
    const label = wanted
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, (run) => (/^-+$/.test(run) ? run : '-'))
      .replace(/^-+|-+$/g, '');
    const stem = label.slice(0, LABEL_LENGTH - HASH_LENGTH - 1).replace(/-+$/, '');
    const first = label.length <= LABEL_LENGTH ? label : `${stem}-${sha256(wanted, HASH_LENGTH)}`;
    return this.taken.has(first) ? `${stem}-${sha256(`${wanted}:${mount}`, HASH_LENGTH)}` : first;
  }
}
