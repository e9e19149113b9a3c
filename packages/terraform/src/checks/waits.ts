import type { Wait } from '../options';
import { pointerOf } from '../plan/field-paths';
import { isKind } from '../plan/kinds';
import type { Item } from '../plan/types';
import { awaitedIn, deadlineOf, rolloutObstacle, secondsOf, supportsWait, waitOf } from '../plan/wait';
import { keyOf, USE_KUBECTL, type Context } from './context';

function checkWait({ report }: Context, { subject, settings }: Item, wait: Exclude<Wait, false>): void {
  const refuse = (message: string, fix: string): void => report('cdktf/unsupported-wait', { subject, message, fix });
  const obstacle = wait === 'rollout' && rolloutObstacle(subject);
  if (obstacle) {
    refuse(
      `Terraform cannot wait for its rollout: ${obstacle}.`,
      'Wait for { conditions } or { fields }, or leave wait out.',
    );
  }
  if (obstacle || settings.type !== 'kubectl_manifest') return;

  const otherType = "or give it resourceType: 'kubernetes_manifest'.";
  if (wait === 'rollout') {
    refuse(
      'kubectl_manifest cannot wait for a rollout: after an apply that changes no pod, it waits until its timeout and fails.',
      `Wait for { conditions: [{ type: 'Available' }] } or { fields }, run \`kubectl rollout status\` after the apply, ${otherType}`,
    );
    return;
  }
  const dotted = Object.keys(wait.fields ?? {}).find((path) => pointerOf(path).some((step) => `${step}`.includes('.')));
  if (dotted)
    refuse(
      `kubectl_manifest cannot wait for ${dotted}, as a key in it has a dot.`,
      `Wait for another field, ${otherType}`,
    );
}

/** After a wait that times out, the next apply replaces the object. */
function checkRetry(context: Context, item: Item): void {
  const { report, late } = context;
  const { subject, settings } = item;
  if (settings.type === 'kubectl_manifest' && subject.renamedFrom) {
    report('cdktf/rename-retry', {
      subject,
      message: 'If the wait for the new object times out, the next apply deletes both it and the old one.',
      fix: `After such a timeout, first run \`terraform untaint\` on kubectl_manifest.${settings.address}. Remove renamedFrom when the rename is done.`,
    });
  }
  if (settings.type !== 'kubernetes_manifest' || !isKind(subject, 'Job')) return;
  const [deadline, timeout] = [deadlineOf(subject), settings.own.timeouts?.create];
  const isKnown = timeout !== undefined && !late.isLate(timeout) && !late.isLate(deadline);
  if (deadline !== undefined && !(isKnown && secondsOf(timeout) <= Number(deadline))) return;
  report('cdktf/job-overlap', {
    subject,
    message: `${deadline === undefined ? 'It has no deadline' : 'Its deadline is later than its timeout'}. If it is still running when the wait times out, the next apply starts a second pod beside the first.`,
    fix: `${deadline === undefined ? 'Set activeDeadlineSeconds, so that Terraform waits until the Job has ended' : `Leave resources['${keyOf(context, item)}'].timeouts.create out`}, or ${USE_KUBECTL}.`,
  });
}

export function checkWaits(context: Context): void {
  const { options, items, report } = context;
  const awaited = awaitedIn(context.scope);
  for (const item of items) {
    const { subject, settings } = item;
    const chosen = waitOf(item, awaited);
    if (chosen && settings.type.endsWith('_manifest')) {
      checkWait(context, item, chosen);
      checkRetry(context, item);
    } else if (subject.readyWhen && chosen) {
      const message = `A ${settings.type} cannot wait, so readyWhen would have no effect.`;
      report('cdktf/unsupported-wait', { subject, message, fix: `Leave readyWhen out, or ${USE_KUBECTL}.` });
    }
  }

  // Any bundle may be given 'rollout' as a matter of course.
  const { wait } = options;
  if (typeof wait === 'object' && !items.some(({ subject, patch }) => !patch && supportsWait(subject, wait))) {
    report('cdktf/unused-wait', {
      message:
        "No object of a built-in kind has the conditions or fields in the bundle's wait, so nothing is waited for.",
      fix: "Give the wait to one object, under resources: { 'Kind/name': { wait } }.",
    });
  }
}
