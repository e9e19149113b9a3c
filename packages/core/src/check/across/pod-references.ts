import type * as K from '../../generated/types';
import type { ObjectId } from '../../values/objects';
import { eachContainer } from '../pods';
import type { Cursor } from '../walk/cursor';
import type { Seen } from '../walk/spec';
import { isClaimTemplate } from '../walk/unvalidated';
import { didYouMean, listOf, show } from '../wording';
import { keysOf, mayHaveKey } from './config-keys';
import type { Names, Need } from './names';
import type { World } from './world';

type ConfigKind = 'ConfigMap' | 'Secret';
type Source = Seen<{ name: string; secretName: string; key: string; items: K.KeyToPath[]; optional: boolean }>;

/** What a pod names: that it is there, and that it has the keys that the pod reads. */
export function podReferences(world: World, names: Names): void {
  for (const { pod, podPointer, at, id } of world.workloads) {
    if (pod) at.within(podPointer, () => new PodReader(world, names, at, id.namespace).read(pod));
  }
}

class PodReader {
  constructor(
    private readonly world: World,
    private readonly names: Names,
    private readonly at: Cursor,
    private readonly namespace: string | undefined,
  ) {}

  read(pod: Seen<K.PodSpec>): void {
    const { at, names, namespace } = this;
    if (pod.serviceAccountName)
      names.check(
        { kind: 'ServiceAccount', name: pod.serviceAccountName, namespace },
        this.need,
        at,
        'serviceAccountName',
      );
    if (pod.priorityClassName)
      names.check({ kind: 'PriorityClass', name: pod.priorityClassName }, 'often-elsewhere', at, 'priorityClassName');
    if (pod.runtimeClassName)
      names.check({ kind: 'RuntimeClass', name: pod.runtimeClassName }, 'often-elsewhere', at, 'runtimeClassName');
    at.each(
      'imagePullSecrets',
      pod.imagePullSecrets,
      ({ name }) => name && names.check({ kind: 'Secret', name, namespace }, 'often-elsewhere', at),
    );
    at.each('volumes', pod.volumes, (volume) => {
      this.configSources(volume);
      if (volume.projected)
        at.within(['projected'], () =>
          at.each('sources', volume.projected?.sources, (source) => this.configSources(source)),
        );
      const name = volume.persistentVolumeClaim?.claimName;
      if (name && !isClaimTemplate(volume.name, at.subject.object))
        names.check({ kind: 'PersistentVolumeClaim', name, namespace }, this.need, at, 'persistentVolumeClaim');
    });
    eachContainer(pod, at, ({ env, envFrom, volumeMounts }) => {
      at.each('env', env, ({ valueFrom }) => {
        if (valueFrom?.configMapKeyRef)
          this.config('ConfigMap', valueFrom.configMapKeyRef, 'valueFrom', 'configMapKeyRef');
        if (valueFrom?.secretKeyRef) this.config('Secret', valueFrom.secretKeyRef, 'valueFrom', 'secretKeyRef');
      });
      at.each('envFrom', envFrom, ({ configMapRef, secretRef }) => {
        if (configMapRef) this.config('ConfigMap', configMapRef, 'configMapRef');
        if (secretRef) this.config('Secret', secretRef, 'secretRef');
      });
      at.each('volumeMounts', volumeMounts, ({ name, subPath }) => {
        if (name && subPath)
          this.mountedFile(
            pod.volumes?.find((volume) => volume.name === name),
            subPath,
          );
      });
    });
  }

  /** An intent can say `existing`. A manifest cannot, and often leaves config to an operator or a secret store. */
  private get need(): Need {
    return this.at.subject.origin === 'raw' ? 'often-elsewhere' : 'needed';
  }

  private configSources({ configMap, secret }: Seen<K.Volume | K.VolumeProjection>): void {
    if (configMap) this.config('ConfigMap', configMap, 'configMap');
    if (secret) this.config('Secret', secret, 'secret');
  }

  private idOf(kind: ConfigKind, source: Source): ObjectId | undefined {
    const name = source.name ?? source.secretName;
    return name && (source.optional === undefined || source.optional === false)
      ? { kind, name, namespace: this.namespace }
      : undefined;
  }

  private config(kind: ConfigKind, source: Source, ...steps: string[]): void {
    const id = this.idOf(kind, source);
    if (!id) return;
    this.names.check(id, this.need, this.at, ...steps);
    if (source.key) this.key(id, source.key, ...steps, 'key');
    source.items?.forEach(({ key }, index) => key && this.key(id, key, ...steps, 'items', index, 'key'));
  }

  private key(id: ObjectId, key: string, ...steps: (string | number)[]): void {
    if (mayHaveKey(id, key, this.world)) return;
    const keys = keysOf(id, this.world) ?? [];
    const fix = `${didYouMean(key, keys)}${keys.length ? `It has ${listOf(keys, 'and')}. ` : ''}Add the key, or mark this use as optional.`;
    this.at.report(
      'config/missing-key',
      `${id.kind}/${id.name} has no key ${show(key)}, so the pod cannot start.`,
      fix,
      ...steps,
    );
  }

  private mountedFile(volume: Seen<K.Volume> | undefined, subPath: string): void {
    const source: Source | null | undefined = volume?.configMap ?? volume?.secret;
    const id = source && source.items === undefined && this.idOf(volume?.configMap ? 'ConfigMap' : 'Secret', source);
    const file = subPath.replace(/^\.\//, '');
    if (!id || file === '.' || file.startsWith('..') || mayHaveKey(id, file, this.world)) return;
    const message = `${id.kind}/${id.name} has no key ${show(file)}, so an empty folder would be mounted in its place.`;
    this.at.report(
      'mount/missing-file',
      message,
      `${didYouMean(file, keysOf(id, this.world) ?? [])}Name one of its keys.`,
      'subPath',
    );
  }
}
