import type { Image, Platform } from '@kubeloom/cluster/internal';
import { asData, asList } from '@kubeloom/core/internal';
import type { Ask } from './tools';

/** The registry's own word that it lacks the image, as skopeo or crane passes it on. */
const ABSENT = /: (manifest unknown|name unknown|MANIFEST_UNKNOWN|NAME_UNKNOWN)\b/;
/** skopeo first tells what each mirror has said. */
const MIRRORS = /\(Mirrors also failed:.*\]\)/;

export interface Inspected {
  readonly image: Image;
  /** Why some of it is not known. */
  readonly doubt?: string | undefined;
}

function platformOf(fields: unknown): Platform | undefined {
  const { os, architecture, variant } = asData(fields);
  // An index lists its signatures and attestations under the platform `unknown`.
  if (typeof os !== 'string' || typeof architecture !== 'string' || !os || !architecture || os === 'unknown')
    return undefined;
  return { os, architecture, variant: typeof variant === 'string' && variant ? variant : undefined };
}

const userOf = (config: unknown): string => String(asData(asData(config).config).User ?? '');

export async function inspect(name: string, ask: Ask): Promise<Inspected> {
  const [tagged = '', digest] = name.split('@');
  const repository = tagged.replace(/:[^:/]*$/, '');
  // A node goes by the digest, and skopeo refuses a name that has a tag as well.
  const reference = digest === undefined ? name : `${repository}@${digest}`;
  let doubt: string | undefined;
  const read: Ask = (what, image) => ask(what, image).catch((error: Error) => void (doubt ??= error.message));

  const manifest = await read('manifest', reference);
  if (doubt !== undefined)
    return ABSENT.test(doubt.replace(MIRRORS, '')) ? { image: { exists: false } } : { image: { exists: null }, doubt };
  const { manifests } = asData(manifest);
  const platforms: Platform[] = [];
  for (const entry of manifests === undefined ? [undefined] : asList(manifests).map(asData)) {
    const listed = platformOf(entry?.platform);
    if (entry?.platform && !listed) continue;
    const config = await read('config', entry ? `${repository}@${String(entry.digest)}` : reference);
    const platform = listed ?? platformOf(config);
    // With a part of the list, a check would miss a platform that is there.
    if (!platform) return { image: { exists: true }, doubt };
    platforms.push({ ...platform, user: config === undefined ? undefined : userOf(config) });
  }
  return { image: { exists: true, platforms }, doubt };
}
