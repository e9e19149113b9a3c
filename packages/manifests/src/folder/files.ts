import type { Build, Subject } from '@kubeloom/core/adapter';
import { toYaml } from '../yaml/write';

/** How one object is written. */
export interface Syntax {
  readonly extension: string;
  readonly text: (object: object) => string;
}

export const YAML: Syntax = { extension: 'yaml', text: (object) => toYaml([object]) };

/** One file for each object, and the kustomization that lists them. */
export function folderFiles(
  subjects: readonly Subject[],
  resources: readonly string[],
  { dependencies }: Build,
  { text }: Syntax,
): Record<string, string> {
  // Kustomize's own order, by kind, suits all else. kubectl warns whenever it is told another, so it is told only then.
  const needsOwnOrder = dependencies.some(({ reason }) => reason === 'after' || reason === 'needs');
  const kustomization = {
    apiVersion: 'kustomize.config.k8s.io/v1beta1',
    kind: 'Kustomization',
    sortOptions: needsOwnOrder ? { order: 'fifo' } : undefined,
    resources,
  };
  return Object.fromEntries([
    ...subjects.map(({ object }, index) => [resources[index], text(object)]),
    ['kustomization.yaml', YAML.text(kustomization)],
  ]);
}
