import type { LateValues } from '../values/late';

const TAG = /:(\w[\w.-]*)$/;
const HOST = /[a-z\d](?:[a-z\d.-]*[a-z\d])?(?::\d+)?/.source;
const COMPONENT = /[a-z\d]+(?:(?:\.|__?|-+)[a-z\d]+)*/.source;
const LATEST = new RegExp(
  `^(?![a-f\\d]{64}$)(?:${HOST}/)?${COMPONENT}(?:/${COMPONENT})*(?::latest(?:@sha256:[a-f\\d]{64})?)?$`,
);
const LONGEST_NAME = 230;
/** The same rule for a valid image that is known only at deploy time: it has no tag or digest, or the tag `latest`. */
const BY_TAG = { pattern: '(^|/)[^/:@]*$|:latest(@|$)', then: 'Always', otherwise: 'IfNotPresent' };

/** The server's default for an image, or `undefined` where we cannot be sure of it. */
export function pullPolicyOf(image: unknown, late: LateValues): unknown {
  if (typeof image !== 'string') return late.isLate(image) ? late.match?.(image, BY_TAG) : undefined;
  const [name = '', digest] = image.split('@');
  const tag = TAG.exec(name)?.[1];
  // A late part may bring a tag of its own, so only a literal one that ends the image settles it.
  if (late.isLate(image)) {
    if (tag === undefined || digest !== undefined || late.isLate(tag)) return late.match?.(image, BY_TAG);
    return tag === 'latest' ? 'Always' : 'IfNotPresent';
  }
  if (tag === undefined ? digest !== undefined : tag !== 'latest') return 'IfNotPresent';
  // The server gives Always only to an image that it can parse.
  return name.length <= LONGEST_NAME && LATEST.test(image) ? 'Always' : undefined;
}
