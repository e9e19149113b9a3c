import { asData, asList } from '@kubeloom/core/internal';
import { versionsOf } from '../plan/cases';
import { clusterKey } from './stack-index';
import type { Context } from './context';

const SHARED_TARGET_FIX =
  "Set the variables on the workload itself, with .with(...), or give it computedFields: ['spec'].";

export function checkEnvPatches({ items, index, writer, report }: Context): void {
  const managers = new Map<string, string>();
  for (const item of items) {
    const { subject, settings, patch } = item;
    if (!patch && !index?.patched.size) continue;
    const target = clusterKey(item, writer);
    const other = (patch ? index?.objects : index?.patched)?.get(target);
    if (other !== undefined && !settings.computedFields?.includes('spec')) {
      report('cdktf/env-patch-managed-target', {
        subject,
        message: `${other} ${patch ? 'manages the workload that it patches' : 'patches its env'}, so each plan may try to undo the patch.`,
        fix: SHARED_TARGET_FIX,
      });
    }
    if (!patch) continue;

    for (const { name, valueFrom } of versionsOf({ object: patch }).flatMap(({ env }) => asList(env).map(asData))) {
      const source = Object.keys(asData(valueFrom)).find((key) => key !== 'configMapKeyRef' && key !== 'secretKeyRef');
      if (source === undefined) continue;
      report('cdktf/env-patch-source', {
        subject,
        message: `The variable ${String(name)} comes from a ${source}, which the provider's kubernetes_env drops.`,
        fix: 'Set the variable on the workload itself, or apply this patch with kubectl through @kubeloom/cdk8s.',
      });
    }

    const key = `${target} ${patch.fieldManager}`;
    const rival = managers.get(key);
    managers.set(key, patch.name);
    if (rival === undefined || rival === patch.name) continue;
    report('cdktf/env-patch-manager', {
      subject,
      message: `The patch ${rival} has the same target and field manager, ${patch.fieldManager}, so each would erase the other.`,
      fix: 'Leave fieldManager out, or give each patch its own.',
    });
  }
}
