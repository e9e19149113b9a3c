import { pointerOf } from '../plan/field-paths';
import type { Item } from '../plan/types';
import { rolloutObstacle, supportsWait, waitOf } from '../plan/wait';
import type { Context } from './context';

function checkWait({ report }: Context, { subject, settings }: Item): void {
  const wait = settings.type.endsWith('_manifest') && waitOf(subject.object, settings, false);
  if (!wait) return;
  const refuse = (message: string, fix: string): void => report('cdktf/unsupported-wait', { subject, message, fix });
  const obstacle = wait === 'rollout' && rolloutObstacle(subject.object);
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

export function checkWaits(context: Context): void {
  const { options, items, report } = context;
  for (const item of items) checkWait(context, item);

  // Any bundle may be given 'rollout' as a matter of course.
  const { wait } = options;
  if (typeof wait === 'object' && !items.some(({ subject, patch }) => !patch && supportsWait(subject.object, wait))) {
    report('cdktf/unused-wait', {
      message:
        "No object of a built-in kind has the conditions or fields in the bundle's wait, so nothing is waited for.",
      fix: "Give the wait to one object, under resources: { 'Kind/name': { wait } }.",
    });
  }
}
