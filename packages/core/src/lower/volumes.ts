import { isDeepStrictEqual } from 'node:util';
import { isReference } from '../intents/intent';
import type { Extension } from '../resolve/reader';
import { asData, valueAt, type Data, type Pointer } from '../values/data';
import { sha256 } from '../values/hash';
import type { LowerContext } from './context';

const MOUNT: Extension = {
  struct: 'VolumeMount',
  own: [],
  replaced: { name: 'Use `volume`', mountPath: "A mount's path is its key" },
};
const MOUNT_OPTIONS = ['readOnly', 'recursiveReadOnly', 'subPath', 'subPathExpr', 'mountPropagation'];

const LABEL_LENGTH = 63;
const HASH_LENGTH = 6;

/** The sources that name an object, whose volume takes its name from that object. */
const NAMED_SOURCES = [
  { kind: 'ConfigMap', prefix: 'configmap', source: 'configMap', field: 'name' },
  { kind: 'Secret', prefix: 'secret', source: 'secret', field: 'secretName' },
  { kind: 'PersistentVolumeClaim', prefix: 'pvc', source: 'persistentVolumeClaim', field: 'claimName' },
];

/** A pod's volumes: those declared, then those that its mounts bring. */
export class Volumes {
  readonly all: Data[] = [];
  private readonly taken: Set<string>;
  private readonly shared: { readonly source: Data; readonly name: string }[] = [];

  constructor(
    props: Data,
    private readonly context: LowerContext,
  ) {
    const declared = context.map(props.volumes, ['volumes']);
    for (const [name, source] of Object.entries(declared))
      this.all.push({ name, ...this.source(source, ['volumes', name]) });
    this.taken = new Set([...Object.keys(declared), ...Object.keys(asData(props.volumeClaimTemplates))]);
  }

  mounts(container: string, mounts: unknown, prop: Pointer): Data[] {
    return Object.entries(this.context.map(mounts, prop)).map(([mountPath, mount]) => {
      const { volume, ...options } = asData(mount).volume === undefined ? { volume: mount } : asData(mount);
      const name =
        typeof volume === 'string'
          ? volume
          : this.bring(this.source(volume, [...prop, mountPath]), container, mountPath);
      return { name, mountPath, ...this.context.rest(options, MOUNT, [...prop, mountPath]) };
    });
  }

  private source(given: unknown, prop: Pointer): Data {
    if (!isReference(given)) {
      const { name, ...source } = this.context.map(given, prop);
      const fix = "To mount a declared volume, write `{ volume: 'name' }`. In `volumes`, the key is the name.";
      if (name !== undefined)
        this.context.fail('schema/unknown-field', [...prop, 'name'], 'A volume source has no name.', fix);
      for (const option of MOUNT_OPTIONS) {
        if (source[option] === undefined) continue;
        const mend = `Mount it as \`{ volume: source, ${option} }\`.`;
        this.context.fail('schema/unknown-field', [...prop, option], `A volume source has no ${option}.`, mend);
        Reflect.deleteProperty(source, option);
      }
      return source;
    }
    const named = NAMED_SOURCES.find(({ kind }) => kind === given.kind);
    if (named) return { [named.source]: { [named.field]: given } };
    this.context.follow(
      given,
      NAMED_SOURCES.map(({ kind }) => kind),
      prop,
    );
    return {};
  }

  private bring(source: Data, container: string, path: string): string {
    const named = this.namedBy(source);
    const twin = named && this.shared.find((each) => isDeepStrictEqual(each.source, named.source));
    if (twin) return twin.name;
    const name = this.freeName(named?.wanted ?? `${container}-${path}`, `${container}:${path}`);
    this.taken.add(name);
    this.all.push({ name, ...source });
    if (named) this.shared.push({ source: named.source, name });
    return name;
  }

  /** For a source that names an object: the name to derive from, and the source in a form that can be compared. */
  private namedBy(source: Data): { wanted: string; source: Data } | undefined {
    for (const { prefix, source: key, field } of NAMED_SOURCES) {
      const given = valueAt(source, [key, field]);
      const name = isReference(given) ? given.name : given;
      if (typeof name !== 'string' || this.context.late.isLate(name)) continue;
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
