import { asData } from '../values/data';
import type { KubernetesObject } from '../values/objects';
import type { Subject } from './subject';

export const ARGO_OPTIONS = 'argocd.argoproj.io/sync-options';
const FLUX_PRUNE = 'kustomize.toolkit.fluxcd.io/prune';

const wordsOf = (given: unknown): string[] =>
  typeof given === 'string' ? given.split(',').map((word) => word.trim()) : [];

/** Whether an object tells Helm, Argo CD or Flux not to delete it. */
export function asksToBeKept({ metadata }: KubernetesObject): boolean {
  if (!metadata.annotations && !metadata.labels) return false;
  const annotations = asData(metadata.annotations);
  const says = (given: unknown, word: string): boolean => wordsOf(given).join().toLowerCase() === word;
  return (
    says(annotations['helm.sh/resource-policy'], 'keep') ||
    wordsOf(annotations[ARGO_OPTIONS]).some((option) => /^(Prune|Delete)=false$/.test(option)) ||
    [annotations, asData(metadata.labels)].some((marks) => says(marks[FLUX_PRUNE], 'disabled'))
  );
}

/**
 * The annotations that keep Argo CD and Flux from deleting an object with `protect`: when it leaves the source, and
 * when its application is deleted. The object's other sync options stay. Without `protect` there are none.
 */
export function protectionAnnotations({ protect, object }: Subject): Record<string, string> {
  if (!protect) return {};
  const given = asData(object.metadata.annotations)[ARGO_OPTIONS];
  const others = wordsOf(given).filter((option) => option !== '' && !/^(Prune|Delete)=/.test(option));
  return {
    [ARGO_OPTIONS]: [...others, 'Prune=false', 'Delete=false'].join(','),
    [FLUX_PRUNE]: 'disabled',
  };
}
