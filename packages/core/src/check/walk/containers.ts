import type { Container, PodSpec } from '../../generated/types';
import type { Cursor } from './cursor';
import type { Seen } from './spec';

/** `'sidecar'` is an init container that keeps running. */
export type Role = 'main' | 'sidecar' | 'init';

function roleOfInit(container: Seen<Container>): Role {
  return container.restartPolicy === 'Always' || container.restartPolicy === null ? 'sidecar' : 'init';
}

/** Visits every kind of container in the order in which they start, with the cursor on the container. */
export function eachContainer(
  pod: Seen<PodSpec>,
  at: Cursor,
  visit: (container: Seen<Container>, role: Role) => void,
): void {
  if (pod.initContainers)
    at.each('initContainers', pod.initContainers, (container) => visit(container, roleOfInit(container)));
  at.each('containers', pod.containers, (container) => visit(container, 'main'));
}

export function allContainers(pod: Seen<PodSpec>): readonly Seen<Container>[] {
  return pod.initContainers ? [...pod.initContainers, ...(pod.containers ?? [])] : (pod.containers ?? []);
}

/** The containers that run side by side. */
export function runningContainers(pod: Seen<PodSpec>): readonly Seen<Container>[] {
  if (!pod.initContainers) return pod.containers ?? [];
  return [...pod.initContainers.filter((container) => roleOfInit(container) === 'sidecar'), ...(pod.containers ?? [])];
}

/** The names of a list's items, or `undefined` if one of them is unknown, so that no name can be called missing. */
export function namesOf(items: readonly { readonly name?: string | null }[] | null | undefined): string[] | undefined {
  if (items === null) return undefined;
  const names = (items ?? []).map(({ name }) => name);
  return names.every((name) => typeof name === 'string') ? names : undefined;
}
