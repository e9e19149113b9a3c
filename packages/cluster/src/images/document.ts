// What `kubeloom images` writes.
import { asData, isData, show } from '@kubeloom/core/internal';
import { API_VERSION } from '../snapshot/format';

export interface Platform {
  readonly os: string;
  readonly architecture: string;
  readonly variant?: string | undefined;
  /** As the image's `USER` gives it, and empty without one. Absent when that is not known. */
  readonly user?: string | undefined;
}

export interface Image {
  /** `null` when the registry did not tell. */
  readonly exists: boolean | null;
  /** Absent when they are not known. */
  readonly platforms?: readonly Platform[] | undefined;
}

/** By their names, as the pods give them. */
export type Images = ReadonlyMap<string, Image>;

const KIND = 'Images';

/** Text that only such a document has. */
export const IMAGES_SIGNATURE = `"kind": "${KIND}"`;

export function printImages(images: Images): string {
  const sorted = Object.fromEntries([...images].sort(([a], [b]) => (a < b ? -1 : 1)));
  return `${JSON.stringify({ apiVersion: API_VERSION, kind: KIND, images: sorted }, null, 2)}\n`;
}

export function isImagesDocument(document: unknown): boolean {
  const { apiVersion, kind } = asData(document);
  return kind === KIND && String(apiVersion).startsWith('kubeloom/');
}

function isPlatform(value: unknown): boolean {
  const { os, architecture, variant = '', user = '' } = asData(value);
  return [os, architecture, variant, user].every((each) => typeof each === 'string');
}

function isImage(value: unknown): value is Image {
  const { exists, platforms = [] } = asData(value);
  return (exists === null || typeof exists === 'boolean') && Array.isArray(platforms) && platforms.every(isPlatform);
}

function refuse(problem: string): never {
  throw new Error(`The list of images ${problem}. Write it again with \`kubeloom images\`.`);
}

/** Of two documents that have one image, the later counts, unless it knows nothing of it. */
export function addImages(all: Map<string, Image>, document: unknown): void {
  const { apiVersion, images } = asData(document);
  if (apiVersion !== API_VERSION) refuse(`has the apiVersion ${show(apiVersion)}, and not ${API_VERSION}`);
  for (const [name, image] of Object.entries(isData(images) ? images : refuse('has no map under `images`'))) {
    if (!isImage(image)) refuse(`has a malformed entry for ${show(name)}`);
    if (image.exists !== null || !all.has(name)) all.set(name, image);
  }
}
