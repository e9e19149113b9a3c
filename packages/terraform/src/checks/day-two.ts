import { asData, type Subject } from '@kubeloom/core/internal';
import type { Item } from '../plan/types';
import type { Context } from './context';

/** What of this object the server never lets change, where that is nearly all of it. */
function immutablePart({ id, object }: Subject): string | undefined {
  const type = `${object.apiVersion} ${object.kind}`;
  // A Job that reruns gets a new name with each change.
  if (type === 'batch/v1 Job') return object.metadata.name === id.name ? "a Job's pod template" : undefined;
  if (type === 'v1 Pod') return "most of a Pod's spec";
  return type === 'v1 ConfigMap' && object.immutable === true ? "an immutable ConfigMap's data" : undefined;
}

function isMadeByKubernetes({ id: { kind, name } }: Subject): boolean {
  if (kind === 'ServiceAccount') return name === 'default';
  if (kind === 'ConfigMap') return name === 'kube-root-ca.crt';
  return kind === 'Namespace' && ['default', 'kube-system', 'kube-public', 'kube-node-lease'].includes(name);
}

function checkObject({ report }: Context, { subject, settings }: Item): void {
  const { id, object } = subject;
  const options = `resources['${id.kind}/${id.name}']`;

  const part = settings.replaceOnChange === undefined && immutablePart(subject);
  if (part) {
    report('cdktf/immutable', {
      subject,
      message: `Terraform will plan a later change in place, and the server refuses to change ${part}.`,
      fix: `${id.kind === 'Job' ? "Give the Job rerun: 'onChange', or set" : 'Set'} ${options}.replaceOnChange before that change.`,
    });
  }
  if (id.kind === 'Job' && asData(object.spec).ttlSecondsAfterFinished !== undefined) {
    report('cdktf/job-ttl', {
      subject,
      pointer: ['spec', 'ttlSecondsAfterFinished'],
      message: 'Once the TTL has deleted this Job, the next apply will create it, and so run it, again.',
      fix: 'Leave ttlSecondsAfterFinished out.',
    });
  }
  if (!settings.adopt && settings.type === 'kubernetes_manifest' && isMadeByKubernetes(subject)) {
    report('cdktf/already-exists', {
      subject,
      message: 'Kubernetes makes this object itself, and the provider refuses to create one that exists.',
      fix: `Set ${options}.adopt, or leave the object out of the bundle.`,
    });
  }
}

/** What will apply today and can be seen to fail on a later day. */
export function checkDayTwo(context: Context): void {
  const manifests = context.items.filter(({ settings }) => settings.type.endsWith('_manifest'));
  for (const item of manifests) checkObject(context, item);

  const shared = ({ subject, settings }: Item): boolean =>
    !!settings.adopt && settings.fieldManager.name === undefined && !isMadeByKubernetes(subject);
  if (manifests.some(shared)) {
    context.report('cdktf/adopt-ownership', {
      message:
        'An import leaves kubectl owning the fields that it applied, so a later edit conflicts or leaves them behind.',
      fix:
        'If they were applied client-side, first run `kubectl apply --server-side --field-manager=Terraform` on the same ' +
        "files and give fieldManager: 'Terraform'. If server-side, give fieldManager: 'kubectl'.",
    });
  }
}
