import type { Snapshot } from '@kubeloom/core';
import { makeSnapshot } from '@kubeloom/core/internal';
import { checkCluster } from './check';
import { codes } from './review/codes';
import { addImages, isImagesDocument, type Image, type Images } from './images/document';
import type { Cluster } from './snapshot/cluster';
import { ClusterReader } from './snapshot/documents';

interface Parts {
  readonly cluster?: Cluster;
  readonly images?: Images;
}

/**
 * Makes a snapshot for the `snapshot` of a bundle, of a platform or of `compile`. Each document is the parsed output of
 * `kubeloom snapshot`, `kubeloom images` or `kubectl get`. A list counts as having every object of its kinds, so do not
 * filter it. Throws for a document that is none of these.
 */
export function readSnapshot(...documents: readonly unknown[]): Snapshot {
  const reader = new SnapshotReader();
  for (const document of documents) reader.add(document);
  return reader.snapshot();
}

/** `readSnapshot` in steps, so that the command can say which file is at fault. */
export class SnapshotReader {
  private readonly objects = new ClusterReader();
  private images: Map<string, Image> | undefined;

  add(document: unknown): void {
    if (isImagesDocument(document)) addImages((this.images ??= new Map()), document);
    else this.objects.add(document);
  }

  snapshot(): Snapshot {
    const { objects, images } = this;
    const parts: Parts = { ...(!objects.isEmpty && { cluster: objects.cluster() }), ...(images && { images }) };
    return makeSnapshot({
      codes,
      parts,
      check(scope, found, report, beneath) {
        const { cluster, images }: Parts = { ...beneath, ...parts };
        return checkCluster(cluster ?? objects.cluster(), scope, found, report, images);
      },
    });
  }
}
