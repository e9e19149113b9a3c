import { pointerOf } from '../plan/field-paths';
import type { Item, PlannedWait } from '../plan/types';
import { costOfReplacing, isSuspended, rolloutObstacle, supportsWait, waitsOf } from '../plan/wait';
import { keyOf, USE_KUBECTL, type Context } from './context';

function checkWait({ report }: Context, { subject, settings }: Item, { wait, by }: PlannedWait): void {
  const refuse = (message: string, fix: string): void => report('cdktf/unsupported-wait', { subject, message, fix });
  const obstacle = wait === 'rollout' && rolloutObstacle(subject);
  if (obstacle) {
    refuse(
      `Terraform cannot wait for its rollout: ${obstacle}.`,
      'Wait for { conditions } or { fields }, or leave wait out.',
    );
  }
  if (obstacle || (settings.type !== 'kubectl_manifest' && by !== 'helper')) return;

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

/** Waits that only a person could end, or whose timeout would have the next apply replace what must stay. */
function checkTimeout(context: Context, item: Item, { by, isAsked }: PlannedWait): void {
  const { report, scope } = context;
  const { subject } = item;
  const noWait = (): string => `set resources['${keyOf(context, item)}'].wait to false`;
  if (isSuspended(subject) && !isAsked) {
    report('cdktf/unsupported-wait', {
      subject,
      message:
        'Another object comes after this Job, which is suspended, so the apply would wait until someone resumes it.',
      fix: `If a controller resumes it, give it readyWhen: { conditions: [{ type: 'Complete' }] }. Otherwise leave suspend out, or ${noWait()}.`,
    });
  }
  if (by !== 'nothing') return;
  const cause = `after a timeout, kubernetes_manifest would have the next apply delete it, along with ${costOfReplacing(subject)}`;
  const fix = `To wait safely, ${USE_KUBECTL}. Otherwise ${noWait()}.`;
  if (isAsked) report('cdktf/unsupported-wait', { subject, message: `Terraform cannot wait for it: ${cause}.`, fix });
  else if (scope.dependencies.some(({ on, reason }) => reason === 'after' && scope.find(on) === subject))
    report('cdktf/unused-wait', {
      subject,
      message: `What comes after it does not wait until it is ready: ${cause}.`,
      fix,
    });
}

export function checkWaits(context: Context): void {
  const { options, items, report } = context;
  const waits = waitsOf(items, context.scope);
  for (const item of items) {
    const { subject, settings } = item;
    const planned = waits.get(subject);
    if (planned) {
      checkWait(context, item, planned);
      checkTimeout(context, item, planned);
    } else if (subject.readyWhen && settings.own.wait !== false) {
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
