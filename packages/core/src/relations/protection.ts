import { asData } from '../values/data';
import type { Subject } from './subject';

const ARGO_OPTIONS = 'argocd.argoproj.io/sync-options';

/**
 * The annotations that keep Argo CD and Flux from deleting an object with `protect`: when it leaves the source, and
 * when its application is deleted. The object's other sync options stay. Without `protect` there are none.
 */
export function protectionAnnotations({ protect, object }: Subject): Record<string, string> {
  if (!protect) return {};
  const given = asData(object.metadata.annotations)[ARGO_OPTIONS];
  const others = (typeof given === 'string' ? given.split(',') : [])
    .map((option) => option.trim())
    .filter((option) => option !== '' && !/^(Prune|Delete)=/.test(option));
  return {
    [ARGO_OPTIONS]: [...others, 'Prune=false', 'Delete=false'].join(','),
    'kustomize.toolkit.fluxcd.io/prune': 'disabled',
  };
}
