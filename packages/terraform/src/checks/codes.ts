import { errorCode as error, warningCode as warning, type CodeInfo } from '@kubeloom/core/adapter';

/** Every diagnostic of this adapter. Codes never change. */
export const CODES = {
  'cdktf/invalid-option': error('An option is unknown, or has a value that Terraform would refuse.'),
  'cdktf/unknown-resource': error('A key of `resources` names no object of the bundle.'),
  'cdktf/unsupported-option': error('An option was given for an object whose resource type cannot honour it.'),
  'cdktf/cross-stack-dependency': error('`dependsOn` or `provider` names a construct of another stack.'),
  'cdktf/duplicate-address': error('Two resources of the stack have one address.'),
  'cdktf/namespace-required': error('A namespaced object has no namespace.'),
  'cdktf/unsupported-wait': error('A `wait` could never end, or the resource type cannot do it.'),
  'cdktf/create-before-destroy': error('The replacement would be created under a name that is still taken.'),
  'cdktf/pod-volumes': error('A bare Pod has volumes and a mounted service account token.'),
  'cdktf/crd-with-resource': error(
    'A custom resource is a `kubernetes_manifest` in the same bundle as its definition.',
  ),
  'cdktf/unsupported-field': error('An object has a field that its resource type cannot set.'),
  'cdktf/unsupported-input': error("An input has a name that a module's variable cannot have."),
  'cdktf/unwritable-text': error('Text would be changed or refused on its way through Terraform.'),
  'cdktf/repeated-key': error('A container lists a variable or a port twice.'),
  'cdktf/late-collection': error('A list token was spread, indexed or joined in JavaScript.'),
  'cdktf/env-patch-source': error('An `envPatch` takes a value from something other than a ConfigMap or Secret.'),
  'cdktf/env-patch-manager': error('Two patches of one workload share a field manager.'),
  'cdktf/env-patch-managed-target': warning(
    'An `envPatch` targets a workload that another bundle of the stack renders.',
  ),
  'cdktf/unsupported-shape': error(
    '`kubernetes_manifest` would crash on a custom resource, or change or drop part of it.',
  ),
  'cdktf/dropped-null': warning('`kubernetes_manifest` cannot send a null, so the field is left out.'),
  'cdktf/empty-free-form': warning(
    '`kubernetes_manifest` can fail to plan once an update drops an empty free-form value.',
  ),
  'cdktf/recreated': warning('`kubernetes_manifest` deletes and recreates this kind of object on every change.'),
  'cdktf/shared-field': warning('Something else writes a field, and Terraform will conflict with it or undo it.'),
  'cdktf/job-overlap': warning('A wait that times out would leave a Job running beside its retry.'),
  'cdktf/partly-protected': warning('`protect` will not hold if the object is taken out of the bundle.'),
  'cdktf/rename-retry': warning('If the wait for a renamed `kubectl_manifest` times out, a plain retry deletes it.'),
  'cdktf/duplicate-object': warning('Two bundles of the stack render one object to one cluster.'),
  'cdktf/unused-wait': warning("The bundle's `wait` applies to none of its objects."),
  'cdktf/immutable': warning('The next change to this object will be planned in place and refused by the server.'),
  'cdktf/job-ttl': warning('Terraform creates a Job again, and so runs it, after its TTL has deleted it.'),
  'cdktf/already-exists': warning('Kubernetes makes this object itself, so Terraform cannot create it.'),
  'cdktf/adopt-ownership': warning('kubectl still owns the fields of adopted objects.'),
} satisfies Record<string, CodeInfo>;

export type Code = keyof typeof CODES;
