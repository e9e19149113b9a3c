import { errorCode, warningCode } from '@kubeloom/core/internal';

/** Codes are permanent: users name them in `ignore`. */
export const codes = {
  'cluster/unserved-kind': errorCode('The cluster does not serve the kind in this API version.'),
  'cluster/invalid-for-crd': errorCode("The cluster's own CRD refuses a custom resource."),
  'cluster/newer-field': warningCode("The field was added after the cluster's version."),

  'cluster/missing-object': errorCode('The cluster lacks a namespace, or an object without which a pod cannot start.'),
  'cluster/missing-key': errorCode("A pod reads a key that the cluster's ConfigMap or Secret lacks."),
  'cluster/unmet-reference': warningCode('The cluster lacks an object or a key that the bundle names.'),

  'cluster/runtime-class': errorCode("A pod's `nodeSelector` contradicts its RuntimeClass."),
  'cluster/limit-range': errorCode('A LimitRange refuses the pods, or a claim.'),
  'cluster/quota': errorCode('A ResourceQuota refuses an object, some of the pods, or the pod that a rollout adds.'),
  'cluster/unschedulable': warningCode('No node takes some of the pods, or the pod that a rollout adds.'),
  'cluster/no-room-to-roll': warningCode('The pods fit, but their next rollout, or a Job beside them, does not.'),
  'cluster/no-room-to-scale': warningCode("There is no room for an autoscaler's maximum."),

  'cluster/admission-policy': errorCode(
    'A ValidatingAdmissionPolicy refuses the object, or one that its controller makes.',
  ),
  'cluster/admission-policy-warning': warningCode(
    'A ValidatingAdmissionPolicy warns of the object, or refuses it unless a webhook changes it.',
  ),
  'cluster/pod-security': errorCode('The pod breaks the Pod Security level that its namespace enforces.'),
  'cluster/pod-security-warning': warningCode(
    'The pod breaks a Pod Security level of its namespace, and may be admitted all the same.',
  ),

  'cluster/missing-image': errorCode('The registry does not have the image.'),
  'cluster/image-user': errorCode('The container must not run as root, and its image has root or a name as its user.'),
  'cluster/image-platform': errorCode('The image is not built for any node that may take the pod.'),
  'cluster/image-on-some-nodes': warningCode('The image does not start on some of the nodes that may take the pod.'),
};

export type Code = keyof typeof codes;
