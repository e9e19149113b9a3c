import type { Subject } from '@kubeloom/core/internal';
import { toYaml } from '../yaml/write';
import { fileNames } from './file-names';

/** One file for each object, and the kustomization that lists them. */
export function folderFiles(
  subjects: readonly Subject[],
  extension: string,
  write: (object: object) => string,
): Record<string, string> {
  const resources = fileNames(subjects, extension);
  const kustomization = {
    apiVersion: 'kustomize.config.k8s.io/v1beta1',
    kind: 'Kustomization',
    // Otherwise Kustomize sorts by kind, which loses the order that references and `after` ask for.
    sortOptions: { order: 'fifo' },
    resources,
  };
  return Object.fromEntries([
    ...subjects.map(({ object }, index) => [resources[index], write(object)]),
    ['kustomization.yaml', toYaml([kustomization])],
  ]);
}
