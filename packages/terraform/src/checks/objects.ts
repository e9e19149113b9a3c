import { asData, asList, isLate, spreadIn, type Data, type Subject } from '@kubeloom/core/internal';
import { valuesAt, versionsOf } from '../plan/cases';
import { isKind } from '../plan/kinds';
import type { Item, PlannedType } from '../plan/types';
import { USE_KUBECTL, type Context } from './context';

const TOKEN_PATH = '/var/run/secrets/kubernetes.io/serviceaccount';

const TYPED_METADATA = ['name', 'namespace', 'labels', 'annotations'];
const TYPED_FIELDS: Partial<Record<PlannedType, readonly string[]>> = {
  kubernetes_secret_v1: ['apiVersion', 'kind', 'metadata', 'type', 'immutable', 'data'],
  kubernetes_priority_class_v1: [
    'apiVersion',
    'kind',
    'metadata',
    'value',
    'description',
    'globalDefault',
    'preemptionPolicy',
  ],
};

function checkFields({ report }: Context, { subject, settings: { type } }: Item): void {
  const { object, info } = subject;
  // A custom kind may be one whose operator decrypts it.
  if (info.builtIn && object.sops !== undefined) {
    return report('cdktf/unsupported-field', {
      subject,
      message: 'SOPS has encrypted this object, and Terraform would apply it without decrypting it.',
      fix: 'Apply the file as you do now and refer to it with `existing`, or take its values from sensitive inputs.',
      locked: true,
    });
  }
  const fields = TYPED_FIELDS[type];
  const pointers = fields
    ? [
        ...Object.keys(object).flatMap((key) => (fields.includes(key) ? [] : [[key]])),
        ...Object.keys(asData(object.metadata)).flatMap((key) =>
          TYPED_METADATA.includes(key) ? [] : [['metadata', key]],
        ),
      ]
    : object.status === undefined || type === 'kubectl_manifest'
      ? []
      : [['status']];
  for (const pointer of pointers) {
    report('cdktf/unsupported-field', {
      subject,
      pointer,
      message: `A ${type} cannot set ${pointer.join('.')}.`,
      fix: `Leave the field out, or ${USE_KUBECTL}.`,
    });
  }
}

/** Whether admission will add a volume for the service account's token. */
function getsTokenVolume({ scope }: Context, { id, object: given, declared }: Subject, object: Data): boolean {
  const [own, spec] = [asData(given.spec), asData(object.spec)];
  const name = String(asData((declared ?? object).spec).serviceAccountName ?? 'default');
  const account = scope.find({ kind: 'ServiceAccount', name, namespace: id.namespace })?.object;
  if ((own.automountServiceAccountToken ?? account?.automountServiceAccountToken) === false) return false;
  if (asList(spec.volumes).some((volume) => String(asData(volume).name).startsWith('kube-api-access-'))) return false;
  return [...asList(spec.initContainers), ...asList(spec.containers)].some(
    (container) => !asList(asData(container).volumeMounts).some((mount) => asData(mount).mountPath === TOKEN_PATH),
  );
}

function checkPod(context: Context, subject: Subject): void {
  const pointer = ['spec', 'volumes'];
  const hasVolumes = valuesAt(subject, pointer).some((volumes) => isLate(volumes) || asList(volumes).length > 0);
  if (!hasVolumes || !versionsOf(subject).some((object) => getsTokenVolume(context, subject, object))) return;
  context.report('cdktf/pod-volumes', {
    subject,
    pointer,
    message:
      'The server adds a token volume to this Pod, and kubernetes_manifest fails when the server adds to a list of volumes.',
    fix: `Set automountServiceAccountToken: false on the pod, or ${USE_KUBECTL}.`,
  });
}

function checkCustomResources({ scope, items, report }: Context): void {
  const defined = scope.dependencies.filter(({ reason }) => reason === 'definition');
  const definitionOf = new Map(defined.map(({ object, on }) => [scope.find(object), on]));
  const managed = new Set<Subject | undefined>(defined.length === 0 ? [] : items.map(({ subject }) => subject));
  for (const { subject, settings } of items) {
    const definition = definitionOf.get(subject);
    if (!definition || settings.type !== 'kubernetes_manifest' || !managed.has(scope.find(definition))) continue;
    report('cdktf/crd-with-resource', {
      subject,
      message: `Its CRD, ${definition.name}, is in the same bundle, but kubernetes_manifest cannot plan until the CRD is in the cluster.`,
      fix: `Apply the CRD first, from another Terraform configuration, or ${USE_KUBECTL}.`,
    });
  }
}

function checkClaim({ report }: Context, subject: Subject, object: Data): void {
  const { dataSource, dataSourceRef } = asData(object.spec);
  const { apiGroup = '', kind } = asData(dataSource);
  const kept = [' PersistentVolumeClaim', 'snapshot.storage.k8s.io VolumeSnapshot'];
  if (isLate(dataSource) || spreadIn(asData(dataSource)) || isLate(apiGroup) || isLate(kind)) return;
  if (!dataSource || dataSourceRef || kept.includes(`${String(apiGroup)} ${String(kind)}`)) return;
  report('cdktf/unsupported-field', {
    subject,
    pointer: ['spec', 'dataSource'],
    message: 'The server drops a dataSource that is neither a claim nor a snapshot, so the volume would start empty.',
    fix: "Give a PersistentVolumeClaim no apiGroup, and a VolumeSnapshot 'snapshot.storage.k8s.io'. For any other kind, use dataSourceRef.",
  });
}

/** Objects that the provider cannot create. */
export function checkObjects(context: Context): void {
  for (const item of context.items) {
    const { subject, patch } = item;
    if ((patch || subject.namespaced) && (patch?.target ?? subject.object.metadata).namespace === undefined) {
      context.report('cdktf/namespace-required', {
        subject,
        message: "It has no namespace, and the provider does not take one from the kubeconfig's context.",
        fix: "Set namespace on the object, on the bundle or in the options, as in { namespace: 'default' }.",
      });
    }
    if (patch) continue;
    checkFields(context, item);
    if (isKind(subject, 'Pod') && item.settings.type === 'kubernetes_manifest') checkPod(context, subject);
    if (isKind(subject, 'PersistentVolumeClaim'))
      for (const object of versionsOf(subject)) checkClaim(context, subject, object);
  }
  checkCustomResources(context);
}
