import { dirname, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { asData, asList, type Data } from '@kubeloom/core/internal';
import * as library from '@kubeloom/manifests';
import { MAX_BYTES, reasonOf, withoutStrayValues } from '@kubeloom/manifests/internal';
import { UsageError } from '../terminal/errors';
import { count, someOf } from '../terminal/words';
import { asWritten, hasUnexplainedNodePorts, isDump } from './dumps';
import { substitute } from './flux';
import { identityOf, nameOf, titleOf } from './identity';
import { isCipherText, isEncrypted } from './stand-ins';

export interface Manifest extends library.Manifest {
  /** The object as a cluster gave it, if it came from one. */
  readonly dump?: Data;
}

export const STDIN = '<stdin>';

export interface ReadOptions extends library.ReadOptions {
  /** What `-` reads. Default: the standard input of this process. */
  readonly stdin?: () => AsyncIterable<Buffer>;
  /** Keeps an exact repeat of an object if it is in another folder. Default: no. */
  readonly foldersApart?: boolean;
  /** Keeps a malformed Secret just as it is. Default: what may be a value is hidden in its keys and names. */
  readonly includeSecrets?: boolean;
  /** The values of Flux's `${NAME}`. Default: such text stays as it is. */
  readonly substitute?: ReadonlyMap<string, string>;
}

/**
 * The objects in files, folders and `-`, in order, as kubectl reads them and without what a cluster has added.
 * An object that is repeated exactly comes once; copies that differ all come.
 */
export async function readManifests(inputs: readonly string[], options: ReadOptions = {}): Promise<Manifest[]> {
  const content = inputs.includes('-') ? await readStream(options.stdin?.() ?? process.stdin) : '';
  const sources = [...new Set(inputs)].map((input) => (input === '-' ? { file: STDIN, content } : input));
  const read = withoutUnreadable(library.readManifests(sources, options), options);
  if (options.substitute) substitute(read, options.substitute, options.note);
  const manifests = withoutDerived(options.includeSecrets ? read : read.map(withoutStrayValues), options);
  const unsure = manifests.filter(({ object }) => hasUnexplainedNodePorts(object)).map(({ object }) => titleOf(object));
  if (unsure.length > 0) {
    options.note?.(
      `The node ports of ${someOf(unsure)} are taken as allocated, and dropped. To keep chosen ones, dump with --show-managed-fields.`,
    );
  }
  for (const manifest of manifests) {
    const dump = isDump(manifest.object) ? (JSON.parse(JSON.stringify(manifest.object)) as Data) : undefined;
    Object.assign(manifest, { object: asWritten(manifest.object), dump });
  }
  return distinct(manifests, options);
}

/** Stops once past the limit on size, so that a pipe with no end is refused too. */
async function readStream(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      chunks.push(chunk);
      if ((size += chunk.length) > MAX_BYTES) break;
    }
  } catch (error) {
    throw new UsageError(`Cannot read ${STDIN}: ${reasonOf(error)}.`);
  }
  return Buffer.concat(chunks);
}

/** Unless told which fields to encrypt, SOPS encrypts the kind too, and then no tool can take the file for an object. */
function withoutUnreadable(manifests: Manifest[], { note }: ReadOptions): Manifest[] {
  const isUnreadable = ({ object }: Manifest): boolean => isEncrypted(object) && isCipherText(object.kind);
  const files = [...new Set(manifests.filter(isUnreadable).map(({ file }) => file))];
  if (files.length > 0) note?.(`Passed over what SOPS has encrypted whole, kind and all: ${someOf(files)}.`);
  return manifests.filter((manifest) => !isUnreadable(manifest));
}

/** `kubectl get all` also lists the ReplicaSets and pods of each Deployment, which no one wrote. */
function withoutDerived(manifests: Manifest[], { note }: ReadOptions): Manifest[] {
  const uids = new Set(manifests.map(({ object }) => asData(object.metadata).uid).filter(Boolean));
  const isDerived = (object: Data): boolean =>
    asList(asData(object.metadata).ownerReferences).some(
      (owner) => asData(owner).controller === true && uids.has(asData(owner).uid),
    ) ||
    (object.kind === 'ConfigMap' && nameOf(object) === 'kube-root-ca.crt' && isDump(object));
  const derived = manifests.filter(({ object }) => isDerived(object)).map(({ object }) => titleOf(object));
  if (derived.length === 0) return manifests;
  note?.(`Left out ${count(derived.length, 'object')} that the cluster made itself: ${someOf(derived)}.`);
  return manifests.filter(({ object }) => !isDerived(object));
}

function distinct(manifests: readonly Manifest[], { foldersApart }: ReadOptions): Manifest[] {
  const first = new Map<string, Data>();
  return manifests.filter(({ object, file }) => {
    const key = `${foldersApart ? resolve(dirname(file)) : ''}\n${identityOf(object)}`;
    const earlier = first.get(key);
    if (!earlier) first.set(key, object);
    return !isDeepStrictEqual(earlier, object);
  });
}

/** An empty input is nearly always a command before the pipe that failed, or the wrong folder. */
export function requireObjects(manifests: Manifest[], inputs: readonly string[]): Manifest[] {
  if (manifests.length > 0) return manifests;
  throw new UsageError(
    `Found no Kubernetes object in ${someOf(inputs.map((input) => (input === '-' ? STDIN : input)))}.`,
    ['Fix: Give a manifest, or a folder with .yaml, .yml or .json manifests in it.'],
  );
}
