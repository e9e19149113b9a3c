import type { Manifest, ManifestConfig, ManifestWait } from '@cdktf/provider-kubernetes/lib/manifest';
import type { Subject } from '@kubeloom/core/internal';
import type { TerraformMetaArguments } from 'cdktf';
import type { Construct } from 'constructs';
import type { Wait } from '../options';
import { computedFieldsOf, withAllocatedFields } from '../plan/computed';
import type { Relations } from '../plan/relations';
import type { Settings } from '../plan/settings';
import { waitOf } from '../plan/wait';
import { BundledManifest } from './bundled-manifest';
import { encodeArgument, encodeManifest, encodeMap } from './encode';

function waitBlock(wait: Wait): ManifestWait | undefined {
  if (wait === false) return undefined;
  if (wait === 'rollout') return { rollout: true };
  if (!wait.conditions) return { fields: encodeMap(wait.fields) };
  return { condition: wait.conditions.map(({ type, status = 'True' }) => ({ type: encodeArgument(type), status })) };
}

export function renderManifest(
  scope: Construct,
  { id, object }: Subject,
  settings: Settings,
  meta: TerraformMetaArguments,
  relations: Relations,
): Manifest {
  const { tree, late } = encodeManifest(object);
  const manifest = withAllocatedFields(object, tree);
  const { name, forceConflicts } = settings.fieldManager;
  const computed = computedFieldsOf(object, {
    autoscaled: relations.isAutoscaled(id),
    late,
    own: settings.computedFields,
  });
  const config: ManifestConfig = {
    ...meta,
    manifest,
    computedFields: computed?.map(encodeArgument),
    fieldManager: name === undefined && !forceConflicts ? undefined : { name: encodeArgument(name), forceConflicts },
    timeouts: settings.timeouts,
    wait: waitBlock(waitOf(object, settings, relations.isAwaited(id))),
  };
  return new BundledManifest(scope, settings.address, config, late.length > 0);
}
