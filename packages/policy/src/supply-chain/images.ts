import type { Pointer, Verdict } from '@kubeloom/core';
import type { IsLate } from '../pack/demand';
import type { Definition } from '../pack/pack';

/** The checks for every image that a pod pulls: those of its containers, and those that it mounts as volumes. */
export function eachImage(
  check: (image: string, at: Pointer, isLate: IsLate) => Verdict,
): Pick<Definition, 'pod' | 'container'> {
  const ifSet: typeof check = (image, at, isLate) => (image ? check(image, at, isLate) : 'not-applicable');
  return {
    container: ({ container, isLate }) => ifSet(container.image ?? '', ['image'], isLate),
    pod: ({ pod, isLate }) =>
      (pod.spec.volumes ?? []).map(({ image }, index) =>
        ifSet(image?.reference ?? '', ['spec', 'volumes', index, 'image', 'reference'], isLate),
      ),
  };
}

/** How a container runtime tells a registry from the first part of a name on Docker Hub. */
export function isHost(part: string): boolean {
  return /[.:A-Z]/.test(part) || part === 'localhost';
}

/** The image as the runtime reads it: `nginx` is `docker.io/library/nginx`. */
export function fullName(image: string): string {
  const [first = '', ...rest] = image.split('/');
  const [host, path] = rest.length > 0 && isHost(first) ? [first, rest] : ['docker.io', [first, ...rest]];
  if (host !== 'docker.io' && host !== 'index.docker.io') return image;
  return ['docker.io', ...(path.length === 1 && path[0] !== '' ? ['library'] : []), ...path].join('/');
}
