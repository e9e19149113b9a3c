import { dirname, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { asData, asList, type Data } from '@kubeloom/core/internal';
import { UsageError } from '../errors';
import { count, someOf } from '../words';
import { asWritten, hasUnexplainedNodePorts, isDump } from './dumps';
import { readBytes, sourceOf, statOf, STDIN } from './files';
import { documentsIn, type FolderOptions } from './folders';
import { identityOf, nameOf, titleOf } from './identity';
import { objectsIn, type Manifest } from './objects';
import { documentsOf, type Document } from './yaml/documents';

export type { Manifest };

export interface ReadOptions extends FolderOptions {
  /** What `-` reads. Left out: the standard input of this process. */
  readonly stdin?: () => AsyncIterable<Buffer>;
  /** Keeps an exact repeat of an object if it is in another folder. Left out: no. */
  readonly foldersApart?: boolean;
}

/**
 * The objects in files, folders and `-`, in order, as kubectl reads them and without what a cluster has added.
 * An object that is repeated exactly comes once; copies that differ all come. Throws a `UsageError` on bad input.
 */
export async function readManifests(inputs: readonly string[], options: ReadOptions = {}): Promise<Manifest[]> {
  const documents: Document[][] = [];
  for (const input of new Set(inputs)) documents.push(await documentsFrom(input, options));
  const manifests = withoutDerived(documents.flat().flatMap(objectsIn), options);
  const unsure = manifests.filter(({ object }) => hasUnexplainedNodePorts(object)).map(({ object }) => titleOf(object));
  if (unsure.length > 0) {
    options.note?.(
      `The node ports of ${someOf(unsure)} are taken as allocated, and dropped. To keep chosen ones, dump with --show-managed-fields.`,
    );
  }
  for (const manifest of manifests) Object.assign(manifest, { object: asWritten(manifest.object) });
  return distinct(manifests, options);
}

async function documentsFrom(input: string, options: ReadOptions): Promise<Document[]> {
  if (input !== '-' && statOf(input).isDirectory()) return documentsIn(input, options);
  const [file, stream] = input === '-' ? [STDIN, options.stdin?.() ?? process.stdin] : [input];
  return documentsOf(sourceOf(file, await readBytes(file, stream)), options.onProgress);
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
