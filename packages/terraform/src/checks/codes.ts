import { errorCode as error, warningCode as warning, type CodeInfo } from '@kubeloom/core/adapter';

/** Every diagnostic about Terraform. A module has the same codes as a cdktf stack, and codes never change. */
export const CODES = {
  'cdktf/invalid-option': error('An option is unknown or has an invalid value.'),
  'cdktf/unknown-resource': error('A key under `resources` matches no object in the bundle.'),
  'cdktf/unsupported-option': error("The object's resource type does not support an option."),
  'cdktf/cross-stack-dependency': error('`dependsOn` or `provider` refers to another stack.'),
  'cdktf/duplicate-address': error('Two resources have the same address.'),
  'cdktf/namespace-required': error('A namespaced object has no namespace.'),
  'cdktf/unsupported-wait': error('A `wait` would never end, or the resource type does not support it.'),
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
  'cdktf/env-patch-managed-target': warning('An `envPatch` targets a workload that the same stack manages.'),
  'cdktf/dropped-null': warning('`kubernetes_manifest` cannot send a null, so the field is left out.'),
  'cdktf/empty-value': warning('`kubernetes_manifest` can fail on an empty object or list in an update.'),
  'cdktf/recreated': warning('`kubernetes_manifest` deletes and recreates this kind on every change.'),
  'cdktf/shared-field': warning('Terraform will conflict with, or undo, a field that something else writes.'),
  'cdktf/job-overlap': warning('After a timeout, a Job could run twice at the same time.'),
  'cdktf/partly-protected': warning('`protect` has no effect once the object is removed from the bundle.'),
  'cdktf/rename-retry': warning('A retry after a timeout would delete a renamed `kubectl_manifest`.'),
  'cdktf/duplicate-object': warning('Two bundles in the stack create the same object.'),
  'cdktf/unused-wait': warning("The bundle's `wait` applies to none of its objects."),
  'cdktf/immutable': warning('The server will reject the next update of this object.'),
  'cdktf/job-ttl': warning('Terraform will run a Job again after its TTL has deleted it.'),
  'cdktf/already-exists': warning('Kubernetes creates this object itself, so Terraform cannot.'),
  'cdktf/adopt-ownership': warning('kubectl still owns the fields of adopted objects.'),
} satisfies Record<string, CodeInfo>;

export type Code = keyof typeof CODES;
