import { valueAt, type Pointer } from '../../values/data';
import type { KubernetesObject } from '../../values/objects';
import type { BuiltInKind } from '../info/kind-info';
import { fieldsAt, keysAt, namesAt, servicesAt } from '../info/links';

/** Base64 that is too short to be a certificate. */
const PLACEHOLDER = /^[A-Za-z0-9+/=]{0,200}$/;

/** The `caBundle` of each client configuration at `path` that an injector, or the webhook itself, is to fill in. */
export function injectedCaBundles(object: KubernetesObject, path: string): Pointer[] {
  const isInjected = keysAt(object, 'metadata.annotations').some((key) => /\/inject-(?:apiserver-)?ca/.test(key));
  return fieldsAt(object, path).flatMap(({ value, pointer }) => {
    const given = valueAt(value, ['caBundle']);
    const isOpen = given === undefined ? valueAt(value, ['service']) !== undefined : PLACEHOLDER.test(String(given));
    return isInjected || isOpen ? [[...pointer, 'caBundle']] : [];
  });
}

const group = 'admissionregistration.k8s.io';

export const admission = ['Mutating', 'Validating'].flatMap((type): BuiltInKind[] => [
  {
    group,
    kind: `${type}WebhookConfiguration`,
    writtenByOthers: (object) => injectedCaBundles(object, 'webhooks.*.clientConfig'),
    mentions: (object) => servicesAt(object, 'webhooks.*.clientConfig.service'),
  },
  {
    group,
    kind: `${type}AdmissionPolicyBinding`,
    mentions: (binding) => namesAt(binding, 'spec.policyName', { kind: `${type}AdmissionPolicy` }),
  },
]);
