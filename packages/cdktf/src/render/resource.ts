import type { CompiledEnvPatch } from '@kubeloom/core';
import type { Subject } from '@kubeloom/core/internal';
import { dependable, type ITerraformDependable, type TerraformMetaArguments, type TerraformResource } from 'cdktf';
import type { Construct } from 'constructs';
import { deferred } from '../late/deferred';
import type { Relations } from '../plan/relations';
import type { Settings } from '../plan/settings';
import { ImportBlock } from './import-block';
import { renderManifest } from './manifest';
import { renderReplaceTrigger } from './replace-trigger';
import { renderEnv, renderPriorityClass, renderSecret } from './typed';

export interface Item {
  readonly subject: Subject;
  readonly settings: Settings;
  /** Present when the subject stands for an `envPatch`. */
  readonly patch?: CompiledEnvPatch;
}

/** cdktf writes a construct here as `${address}`, which Terraform refuses. */
function bareReference(trigger: ITerraformDependable | string): string {
  const token = typeof trigger === 'string' ? trigger : dependable(trigger);
  return deferred((context) => {
    context.suppressBraces = true;
    return token;
  }).toString();
}

function metaArguments(scope: Construct, { subject, settings }: Item): TerraformMetaArguments {
  const { provider, lifecycle, replaceOnChange, address } = settings;
  const triggers = lifecycle?.replaceTriggeredBy?.map(bareReference) ?? [];
  if (replaceOnChange) triggers.push(renderReplaceTrigger(scope, address, subject.object, replaceOnChange));
  return { provider, lifecycle: triggers.length === 0 ? lifecycle : { ...lifecycle, replaceTriggeredBy: triggers } };
}

function construct(scope: Construct, item: Item, relations: Relations): TerraformResource {
  const { subject, settings, patch } = item;
  const meta = metaArguments(scope, item);
  if (patch) return renderEnv(scope, patch, settings, meta);
  if (settings.type === 'kubernetes_secret_v1') return renderSecret(scope, subject.object, settings, meta);
  if (settings.type === 'kubernetes_priority_class_v1')
    return renderPriorityClass(scope, subject.object, settings, meta);
  return renderManifest(scope, subject, settings, meta, relations);
}

/**
 * The provider's classes record a full stack trace for each nested block, five for a Manifest, which is nearly all that
 * constructing one costs. Every one of those traces would lead here.
 */
function withoutStackTraces<T>(make: () => T): T {
  const { captureStackTrace } = Error;
  Reflect.set(Error, 'captureStackTrace', () => undefined);
  try {
    return make();
  } finally {
    Reflect.set(Error, 'captureStackTrace', captureStackTrace);
  }
}

/** The resource for one object or `envPatch`, complete but for its `depends_on`. */
export function renderResource(scope: Construct, item: Item, relations: Relations): TerraformResource {
  const { subject, settings, patch } = item;
  const resource = withoutStackTraces(() => construct(scope, item, relations));
  resource.overrideLogicalId(settings.address);
  if (settings.adopt && !patch) new ImportBlock(resource, subject.object, settings.type);
  return resource;
}
