import { posix } from 'node:path';
import type * as K from '../../generated/types';
import { cached } from '../../values/cached';
import { asList, valueAt } from '../../values/data';
import { groupBy } from '../../values/group-by';
import { withDefault } from '../rules/combinators';
import type { Seen } from '../walk/spec';
import { keysOf } from './config-keys';
import type { Workload, World } from './world';

export type Volume = Seen<K.Volume>;
export type Mount = Seen<K.VolumeMount>;

/** What the kubelet writes into a volume of ConfigMaps, Secrets or the pod's own fields. */
export interface Files {
  /** The mode of each file, by its path in the volume. `null` is a mode that is not known. */
  readonly modes: ReadonlyMap<string, number | null>;
  /** False when it may have other files too. */
  readonly isComplete: boolean;
  /** The mode of those others. */
  readonly defaultMode: number | null;
  /** A path that two of its sources write, or that one needs as a directory. */
  readonly overlap: string | undefined;
}

const DEFAULT_MODE = 0o644;

/** One spelling of a path in a container. */
export const absolute = (path: string, ...more: string[]): string =>
  more.length === 0 && /^(\/[^./][^/]*)+$/.test(path) ? path : posix.resolve('/', path, ...more);

/** The volumes of one workload. */
export class Volumes {
  private readonly byName: Map<unknown, Volume>;
  private readonly written = new Map<unknown, Files | undefined>();

  constructor(
    private readonly workload: Workload,
    private readonly world: World,
  ) {
    const { pod, object } = workload;
    this.byName = new Map(pod?.volumes?.map((volume) => [volume.name, volume]));
    // A claim template is as an ephemeral volume here: a claim that is made for the pod.
    for (const each of asList(valueAt(object, ['spec', 'volumeClaimTemplates']))) {
      const template = each as Seen<K.PersistentVolumeClaimTemplate>;
      this.byName.set(template.metadata?.name, { ephemeral: { volumeClaimTemplate: template } });
    }
  }

  /** One that is not known has no source. */
  get(name: string | null | undefined): Volume {
    return (name && this.byName.get(name)) || {};
  }

  /** The claim behind a volume, if the bundle has it. */
  claim(name: string | null | undefined): Seen<K.PersistentVolumeClaimSpec> | null | undefined {
    const { ephemeral, persistentVolumeClaim: use } = this.get(name);
    if (!use?.claimName) return ephemeral?.volumeClaimTemplate?.spec;
    const id = { kind: 'PersistentVolumeClaim', name: use.claimName, namespace: this.workload.id.namespace };
    return this.world.find<K.PersistentVolumeClaim>(id)?.object.spec;
  }

  /** Nothing for a volume that the kubelet does not fill. */
  files(name: string | null | undefined): Files | undefined {
    return cached(this.written, name, () => this.filesOf(this.get(name)));
  }

  private filesOf(volume: Volume): Files | undefined {
    const { configMap, secret, downwardAPI, projected } = volume;
    const options = configMap ?? secret ?? downwardAPI ?? projected;
    if (!options) return undefined;
    const defaultMode = withDefault(options.defaultMode, DEFAULT_MODE);
    const modes = new Map<string, number | null>();
    let overlap: string | undefined;
    let isComplete = projected?.sources !== null;
    const sources: readonly Seen<K.VolumeProjection>[] = projected
      ? (projected.sources ?? [])
      : [{ configMap, downwardAPI, secret: secret && { ...secret, name: secret.secretName } }];
    for (const source of sources) {
      const items = this.itemsOf(source);
      isComplete &&= !!items?.every(({ path }) => path);
      for (const { path, mode } of items ?? []) {
        const file = path?.includes('/') ? absolute(path).slice(1) : path;
        if (!file) continue;
        if (modes.has(file)) overlap ??= file;
        modes.set(file, withDefault(mode, defaultMode));
      }
    }
    for (const file of modes.keys())
      for (const { index } of file.includes('/') ? file.matchAll(/\//g) : [])
        if (modes.has(file.slice(0, index))) overlap ??= file.slice(0, index);
    return { modes, isComplete, defaultMode, overlap };
  }

  private itemsOf(source: Seen<K.VolumeProjection>): readonly Seen<K.KeyToPath>[] | null | undefined {
    const { configMap, secret, downwardAPI, serviceAccountToken: token } = source;
    // The kubelet chooses the mode of a token.
    if (token) return [{ path: token.path, mode: null }];
    if (downwardAPI) return downwardAPI.items;
    const { name, items } = configMap ?? secret ?? {};
    if (items === null || items?.length || !name) return items;
    const id = { kind: configMap ? 'ConfigMap' : 'Secret', name, namespace: this.workload.id.namespace };
    return keysOf(id, this.world)?.words.map((path) => ({ path }));
  }
}

/** Whether the path may be a file or a directory there. Names that start with `..` are the kubelet's own. */
export function mayHold({ modes, isComplete }: Files, path: string): boolean {
  if (!isComplete || path === '' || path.startsWith('..') || modes.has(path)) return true;
  return [...modes.keys()].some((file) => file.startsWith(`${path}/`));
}

const mountsByPath = new WeakMap<readonly Mount[], Map<string, Mount[]>>();

/** The mount in which a path lies, and the path in its volume. Nothing if an unknown mount may have it. */
export function mountAt(path: string, mounts: readonly Mount[]): { mount: Mount; inner: string } | undefined {
  const byPath = cached(mountsByPath, mounts, () =>
    groupBy(mounts, ({ mountPath }) => (mountPath ? absolute(mountPath) : '')),
  );
  if (byPath.has('')) return undefined;
  let root = path;
  while (root.length > 1 && !byPath.has(root)) root = posix.dirname(root);
  const [found] = (root.length > 1 && byPath.get(root)) || [];
  if (!found || found.subPath === null || found.subPathExpr !== undefined) return undefined;
  return { mount: found, inner: absolute(found.subPath ?? '', `.${path.slice(root.length)}`).slice(1) };
}
