import { errorCode as error, warningCode as warning, type CodeInfo } from '@kubeloom/core/adapter';

/** Every diagnostic about Terraform. A module has the same codes as a cdktf stack, and codes never change. */
export const CODES = {
  'cdktf/invalid-option': error('An option is unknown or has an invalid value.'),
  'cdktf/unknown-resource': error('A key under `resources` matches no object in the bundle.'),
  'cdktf/unsupported-option': error("The object's resource type does not support an option."),
  'cdktf/cross-stack-dependency': error('`dependsOn` or `provider` refers to another stack.'),
  'cdktf/duplicate-address': error('Two resources have the same address.'),
  'cdktf/namespace-required': error('A namespaced object has no namespace.'),
  'cdktf/unsupported-wait': error('A wait would never end, or the resource type cannot do it safely.'),
  'cdktf/create-before-destroy': error('A replacement would be created while the old object still has its name.'),
  'cdktf/pod-volumes': error('A bare Pod has volumes and mounts a service account token.'),
  'cdktf/crd-with-resource': error('A `kubernetes_manifest` is in the same bundle as its CRD.'),
  'cdktf/unsupported-field': error('An object has a field that its resource type cannot set.'),
  'cdktf/unsupported-input': error("An input's name cannot be the name of a variable."),
  'cdktf/unwritable-text': error('Terraform would change or reject a string.'),
  'cdktf/repeated-key': error('A container lists a variable or a port twice.'),
  'cdktf/late-collection': error('A list token was spread, indexed or joined in JavaScript.'),
  'cdktf/env-patch-source': error('An `envPatch` uses a `fieldRef` or `resourceFieldRef`.'),
  'cdktf/env-patch-manager': error('Two patches of one workload share a field manager.'),
  'cdktf/unsupported-shape': error('`kubernetes_manifest` would fail on a custom resource, or change it.'),
  'cdktf/dropped-null': error('`kubernetes_manifest` cannot send a null, and would leave the field out.'),
  'cdktf/recreated': error('`kubernetes_manifest` would delete and recreate this kind on every change.'),
  'cdktf/duplicate-object': error('Two bundles in the stack create the same object.'),
  'cdktf/adopt-ownership': error('An adopted `kubectl_manifest` has no `fieldManager`.'),
  'cdktf/env-patch-managed-target': warning('An `envPatch` targets a workload that the same stack manages.'),
  'cdktf/empty-value': warning('`kubernetes_manifest` can fail on an empty object or list in an update.'),
  'cdktf/shared-field': warning('Terraform will conflict with, or undo, a field that something else writes.'),
  'cdktf/unused-wait': warning("The bundle's `wait`, or an `after`, waits for nothing."),
  'cdktf/job-ttl': warning('Terraform will run a Job again after its TTL has deleted it.'),
  'cdktf/immutable': {
    ...warning('The server will reject the next update of this object.'),
    replaces: 'input/immutable',
  },
  'cdktf/already-exists': warning('Kubernetes creates this object itself, so Terraform cannot.'),
} satisfies Record<string, CodeInfo>;

export type Code = keyof typeof CODES;
