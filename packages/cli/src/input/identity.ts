import { groupOf, secrecy, type Data } from '@kubeloom/core/internal';
import { nameOf, namespaceOf, titleOf as wholeTitleOf } from '@kubeloom/manifests/internal';

export { nameOf, namespaceOf };

/** `Kind/name`, to be shown. */
export function titleOf(object: Data): string {
  return secrecy.withoutSecretHash(object, wholeTitleOf(object));
}

/** `group/Kind`, such as `apps/Deployment` or `/Service`. */
export function groupKindOf({ apiVersion, kind }: Data): string {
  return `${groupOf(String(apiVersion))}/${String(kind)}`;
}

/** Equal for two objects that are one in a cluster. */
export function identityOf(object: Data): string {
  return `${groupKindOf(object)}/${namespaceOf(object)}/${nameOf(object)}`;
}

/** `Kind/name in namespace`. */
export function fullTitleOf(object: Data): string {
  return titleOf(object) + (namespaceOf(object) && ` in ${namespaceOf(object)}`);
}
