import type { KubernetesObject } from '@kubeloom/core';
import { asData } from '@kubeloom/core/internal';
import { withoutKeys } from '../../input/keys';

/** What the tool that applies an object adds to its labels or annotations. */
const TOOL_MARK = new RegExp(
  [
    '^meta\\.helm\\.sh/',
    '^(kustomize|helm)\\.toolkit\\.fluxcd\\.io/name(space)?$',
    '^argocd\\.argoproj\\.io/(tracking-id|installation-id|instance)$',
    '^applyset\\.kubernetes\\.io/',
  ].join('|'),
);

/** A live object without the marks of the tool that applied it, unless the other side has them too. */
export function withoutToolMarks(live: KubernetesObject, wanted: KubernetesObject): KubernetesObject {
  return (['labels', 'annotations'] as const).reduce((object, map) => {
    const marks = Object.entries(asData(object.metadata[map]))
      .filter(([key, value]) => TOOL_MARK.test(key) || (key === 'app.kubernetes.io/managed-by' && value === 'Helm'))
      .flatMap(([key]) => (key in asData(wanted.metadata[map]) ? [] : key));
    return withoutKeys(object, ['metadata', map], marks);
  }, live);
}
