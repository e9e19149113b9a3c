import type { Definition } from '../pack/pack';
import { eachImage } from './images';

export function pinnedImage(pin: 'tag' | 'digest'): Definition {
  return {
    summary: `Every image is pinned by ${pin === 'tag' ? 'a tag or ' : ''}a digest.`,
    fix: `Add ${pin === 'tag' ? 'the tag of a release, or ' : ''}a digest, as in name@sha256:..., so that every pod runs the same code.`,
    ...eachImage((image, at, isLate) => {
      const late = isLate(image);
      if (typeof image === 'string' && image.includes('@')) return 'pass';
      if (late) return 'unknown';
      if (pin === 'digest') return { at, message: `The image "${image}" has no digest.` };
      const tag = /:([^/:]+)$/.exec(image)?.[1] ?? 'latest';
      return tag === 'latest' ? { at, message: `The image "${image}" follows the latest tag.` } : 'pass';
    }),
  };
}
