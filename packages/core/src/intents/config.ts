import { configMembers } from './handles';
import { intent, intentMaker } from './intent';
import type { Intent, Layer } from './types/common';
import type {
  ClaimFields,
  ConfigMap,
  ConfigMapFields,
  NamespaceFields,
  PriorityClassFields,
  Props,
  Secret,
  SecretFields,
} from './types/config';

const configMaker = intentMaker(configMembers);

/** A ConfigMap. Mount it, list it in `envFrom`, or take one `.key()`. */
export function configMap(name: string, props: Layer<ConfigMapFields> = {}): ConfigMap {
  return intent(configMap, 'ConfigMap', name, props, configMaker);
}

/** A Secret. No diagnostic, diff or plan prints its values. */
export function secret(name: string, props: Layer<SecretFields> = {}): Secret {
  return intent(secret, 'Secret', name, props, configMaker);
}

/** A Namespace. The bundle's objects that live in it are applied after it. */
export function namespace(name: string, props: Layer<NamespaceFields> = {}): Intent<'Namespace', NamespaceFields> {
  return intent(namespace, 'Namespace', name, props);
}

/** A PriorityClass, for `scheduling.priority`. */
export function priorityClass(
  name: string,
  props: Props<PriorityClassFields, 'value'>,
): Intent<'PriorityClass', PriorityClassFields> {
  return intent(priorityClass, 'PriorityClass', name, props);
}

/** A PersistentVolumeClaim, to mount. */
export function persistentVolumeClaim(
  name: string,
  props: Layer<ClaimFields>,
): Intent<'PersistentVolumeClaim', ClaimFields> {
  return intent(persistentVolumeClaim, 'PersistentVolumeClaim', name, props);
}
