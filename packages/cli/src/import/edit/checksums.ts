import type { KubernetesObject } from '@kubeloom/core';
import {
  asData,
  CONFIG_HASH_ANNOTATION,
  idKey,
  isChecksumOfSecret,
  isData,
  podLinksOf,
  podTemplateOf,
  podTemplatePointer,
  titleOf,
} from '@kubeloom/core/internal';
import { identityOf } from '../../input/identity';
import type { Entry } from '../read/entry';
import { withoutKeys } from '../../input/keys';

/** Charts name the annotation as they like, and fill it with a digest. */
const CHECKSUM_KEY = /checksum|hash|sha256|digest/i;
const DIGEST = /^(sha256:)?[0-9a-f]{16,}$/;
/** Kustomize writes its hash in these characters, so that it spells no word. */
const HASH_SUFFIX = /-[24-9bcdfghkmt]{10}$/;
const NAME = /[a-z0-9][-a-z0-9.]*[a-z0-9]/g;

const OPTION = 'To get that back, import with --restart-on-change';

/** The annotations by which a tool made the pods restart when their configuration changed. */
function checksumsOf({ object }: Entry): string[] {
  return Object.entries(asData(asData(podTemplateOf(object)?.metadata).annotations))
    .filter(([key, value]) => key.startsWith('checksum/') || (CHECKSUM_KEY.test(key) && DIGEST.test(String(value))))
    .map(([key]) => key);
}

/** The ConfigMaps and Secrets of the input that each object's pods read. */
function configsRead(entries: readonly Entry[]): Map<Entry, Entry[]> {
  const byId = new Map(
    entries.filter(({ object }) => object.apiVersion === 'v1').map((each) => [idKey(each.id), each]),
  );
  return new Map(
    entries.map((entry) => {
      const read = new Set<Entry | undefined>();
      for (const { kind, name, use } of podLinksOf(entry.object)) {
        if (use === 'content' && (kind === 'ConfigMap' || kind === 'Secret'))
          read.add(byId.get(idKey({ ...entry.id, kind, name: String(name) })));
      }
      return [entry, [...read].filter((config) => config !== undefined)];
    }),
  );
}

/** Why `restartOnChange` cannot watch the object. */
function obstacle({ form, object }: Entry): string | undefined {
  if (form.is === 'existing') return 'the module does not hold its values';
  if (form.is === 'raw') return 'it is raw';
  return object.immutable === true ? 'it is immutable' : undefined;
}

function dropAnnotations(entry: Entry, keys: readonly string[]): void {
  const pointer = [...(podTemplatePointer(entry.object) ?? []), 'metadata', 'annotations'];
  entry.object = withoutKeys(entry.object, pointer, keys);
}

/** A weak password can be guessed from its hash, so that is left out with the Secret. A Job's template cannot change. */
function dropSecretHashes(entry: Entry, configs: readonly Entry[]): void {
  if (entry.id.kind === 'Job' || !configs.some(({ form }) => form.is === 'existing')) return;
  const keys = checksumsOf(entry).filter((key) => key === CONFIG_HASH_ANNOTATION || isChecksumOfSecret(key));
  if (keys.length === 0) return;
  dropAnnotations(entry, keys);
  entry.notes.push(`had ${keys.join(', ')}, a hash of a Secret that is left out. Without it, its pods restart once`);
}

/**
 * Notes each checksum and hash suffix, which are plain text from now on. With `replace`, `restartOnChange` takes over
 * where it can. Gives the objects that read what it then watches.
 */
export function editChecksums(entries: readonly Entry[], replace: boolean): string[] {
  const reads = configsRead(entries);
  const hashed = [...new Set([...reads.values()].flat())].filter(({ id }) => HASH_SUFFIX.test(id.name));

  for (const [entry, configs] of reads) {
    dropSecretHashes(entry, configs);
    const checksums = checksumsOf(entry);
    if (checksums.length === 0) continue;
    const watched = configs.filter((config) => !obstacle(config));
    const hidesSecret = configs.some((config) => config.id.kind === 'Secret' && obstacle(config));
    const replaced = checksums.filter(
      (key) => replace && watched.length > 0 && !(hidesSecret && isChecksumOfSecret(key)),
    );
    const frozen = checksums.filter((key) => !replaced.includes(key));
    if (replaced.length > 0) {
      for (const config of watched) config.restartOnChange = true;
      dropAnnotations(entry, replaced);
      entry.notes.push(`had ${replaced.join(', ')}. restartOnChange on the config that it reads now does that job`);
      for (const config of configs.filter(obstacle)) {
        entry.notes.push(`does not restart when ${titleOf(config.id)} changes, as ${obstacle(config)}`);
      }
    }
    if (frozen.length > 0) {
      const fix = replace
        ? 'restartOnChange needs the data in the module: for a Secret, add --include-secrets'
        : OPTION;
      entry.notes.push(
        `has ${frozen.join(', ')} as fixed text, so a change of config no longer restarts its pods. ${fix}`,
      );
    }
  }

  const renames = new Map<string, string>();
  for (const config of hashed) {
    const { name } = config.id;
    const plain = name.replace(HASH_SUFFIX, '');
    const reason = entries
      .map((other) => {
        if (other.id.name === name) return obstacle(other);
        const isRival = other.id.name.replace(HASH_SUFFIX, '') === plain && other.id.kind === config.id.kind;
        return isRival && other.id.namespace === config.id.namespace
          ? `${other.id.name} would get the same name`
          : undefined;
      })
      .find(Boolean);
    if (replace && !reason) {
      renames.set(name, plain);
      config.restartOnChange = true;
      config.notes.push(`was ${name}. restartOnChange takes over from Kustomize's hash. Delete the old object later`);
    } else {
      const fix = replace ? `restartOnChange cannot take over, as ${reason}` : OPTION;
      config.notes.push(`has Kustomize's hash as fixed text in its name, so a change no longer restarts pods. ${fix}`);
    }
  }
  if (renames.size > 0) for (const entry of entries) rename(entry, renames);

  return [...reads]
    .filter(([, configs]) => configs.some((each) => each.restartOnChange))
    .map(([{ id }]) => titleOf(id));
}

/** A name with a hash in it means one thing wherever it stands, also in an argument or in a custom kind's field. */
function rename(entry: Entry, renames: ReadonlyMap<string, string>): void {
  function renamed(value: unknown): unknown {
    if (typeof value === 'string') return value.replace(NAME, (name) => renames.get(name) ?? name);
    if (Array.isArray(value)) return value.map(renamed);
    return isData(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, renamed(item)])) : value;
  }
  entry.object = renamed(entry.object) as KubernetesObject;
  entry.id = { ...entry.id, name: entry.object.metadata.name };
  entry.key = identityOf(entry.object);
}
