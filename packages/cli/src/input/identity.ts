import { asData, groupOf, type Data } from '@kubeloom/core/internal';

const text = (value: unknown): string => (typeof value === 'string' ? value : '');

export function nameOf({ metadata }: Data): string {
  return text(asData(metadata).name);
}

/** Empty when there is none. */
export function namespaceOf({ metadata }: Data): string {
  return text(asData(metadata).namespace);
}

/** `group/Kind`, such as `apps/Deployment` or `/Service`. */
export function groupKindOf({ apiVersion, kind }: Data): string {
  return `${groupOf(text(apiVersion))}/${text(kind)}`;
}

/** Equal for two objects that are one in a cluster. */
export function identityOf(object: Data): string {
  return `${groupKindOf(object)}/${namespaceOf(object)}/${nameOf(object)}`;
}

export function titleOf(object: Data): string {
  return `${text(object.kind)}/${nameOf(object)}`;
}

/** `Kind/name in namespace`. */
export function fullTitleOf(object: Data): string {
  return titleOf(object) + (namespaceOf(object) && ` in ${namespaceOf(object)}`);
}
