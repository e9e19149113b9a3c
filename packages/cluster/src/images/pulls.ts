import type { Pointer } from '@kubeloom/core';
import { asData, asList, containersOf, type Data, type Subject } from '@kubeloom/core/internal';

/** An image that a pod's node takes from a registry. */
export interface Pull {
  /** It may be known only at deploy time. */
  readonly image: unknown;
  readonly pointer: Pointer;
  /** Absent for an image that is mounted as a volume. */
  readonly container?: Data;
}

/** With the pull policy `Never`, the node runs its own copy, of which a registry says nothing. */
export function pullsOf({ podTemplate }: Subject): Pull[] {
  if (!podTemplate) return [];
  const run = containersOf(podTemplate).map(({ container, pointer }) => ({
    image: container.image,
    policy: container.imagePullPolicy,
    pointer: [...pointer, 'image'],
    container,
  }));
  const mounted = asList(podTemplate.spec.volumes).map((volume, index) => {
    const { reference, pullPolicy } = asData(asData(volume).image);
    return {
      image: reference,
      policy: pullPolicy,
      pointer: [...podTemplate.specPointer, 'volumes', index, 'image', 'reference'],
    };
  });
  return [...run, ...mounted].filter(({ image, policy }) => image && policy !== 'Never');
}
