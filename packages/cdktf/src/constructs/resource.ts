import { asData, type Data } from '@kubeloom/core/internal';
import { isBlock, type PlannedResource } from '@kubeloom/terraform/internal';
import {
  DataResource,
  dependable,
  ref,
  type ITerraformDependable,
  type Precondition,
  type TerraformProvider,
  type TerraformResource,
  type TerraformResourceLifecycle,
} from 'cdktf';
import type { Construct } from 'constructs';
import { deferred } from '../late/deferred';
import { addressOf } from './address';
import { addImport, addMoved } from './blocks';
import { BundledManifest } from './bundled-manifest';
import { KubectlManifest } from './kubectl-manifest';
import { BundledEnv, BundledPriorityClass, BundledSecret } from './typed';

type ResourceClass = new (scope: Construct, id: string, config: never, planned: PlannedResource) => TerraformResource;

const CLASSES: Readonly<Record<Exclude<PlannedResource['type'], 'kubectl_manifest'>, ResourceClass>> = {
  kubernetes_manifest: BundledManifest,
  kubernetes_secret_v1: BundledSecret,
  kubernetes_priority_class_v1: BundledPriorityClass,
  kubernetes_env: BundledEnv,
};

/** Arguments as the provider's classes name them. */
function configOf(type: PlannedResource['type'], given: Data): Data {
  const config: Data = {};
  for (const [name, value] of Object.entries(given)) {
    const key = name.replace(/_(.)/g, (_match, letter: string) => letter.toUpperCase());
    if (!isBlock(type, name)) config[key] = value;
    else config[key] = Array.isArray(value) ? value.map((each) => configOf(type, each)) : configOf(type, asData(value));
  }
  return config;
}

/** cdktf writes a construct here as `${address}`, which Terraform refuses. */
function bareReference(trigger: ITerraformDependable | string): string {
  const token = typeof trigger === 'string' ? trigger : dependable(trigger);
  return deferred((context) => {
    context.suppressBraces = true;
    return token;
  }).toString();
}

/** The user's `lifecycle` with the plan's. */
function lifecycleOf(
  { lifecycle: planned, settings }: PlannedResource,
  guards: readonly Precondition[],
): TerraformResourceLifecycle | undefined {
  const own = settings.lifecycle as TerraformResourceLifecycle | undefined;
  if (!own && guards.length === 0 && Object.keys(planned).length === 0) return undefined;
  const triggers = [...(own?.replaceTriggeredBy?.map(bareReference) ?? []), ...(planned.replaceTriggeredBy ?? [])];
  const ignored = own?.ignoreChanges === 'all' ? [] : [...(own?.ignoreChanges ?? []), ...(planned.ignoreChanges ?? [])];
  return {
    ...planned,
    ...own,
    precondition: guards.length === 0 ? own?.precondition : [...(own?.precondition ?? []), ...guards],
    ignoreChanges: ignored.length === 0 ? own?.ignoreChanges : ignored,
    replaceTriggeredBy: triggers.length === 0 ? undefined : triggers,
  };
}

/**
 * The provider's classes write out a stack trace for each of their nested blocks, which takes a sixth of a synth. It is
 * for errors in those blocks' tokens, and would point into this file.
 */
function withoutStackTraces<T>(construct: () => T): T {
  const usual = Error.prepareStackTrace;
  Error.prepareStackTrace = () => '';
  try {
    return construct();
  } finally {
    Error.prepareStackTrace = usual;
  }
}

/** The constructs for one planned resource, complete but for its `depends_on`. */
export function addResource(
  scope: Construct,
  planned: PlannedResource,
  provider: TerraformProvider | undefined,
  preconditions: readonly Precondition[],
): TerraformResource {
  const { type, name, trigger, importId, movedFrom } = planned;
  // cdktf passes a string token on as it does a number's.
  const count = planned.count as number | undefined;
  if (trigger) {
    const triggersReplace = asData(trigger.triggers_replace);
    new DataResource(scope, `${name}.trigger`, { triggersReplace, count }).overrideLogicalId(
      name + (planned.triggerSuffix ?? ''),
    );
  }
  const meta = { count, provider, lifecycle: lifecycleOf(planned, preconditions) };
  const resource =
    type === 'kubectl_manifest'
      ? new KubectlManifest(scope, name, meta, planned.arguments, planned.hasLateManifest)
      : withoutStackTraces(
          () =>
            new CLASSES[type](scope, name, Object.assign(configOf(type, planned.arguments), meta) as never, planned),
        );
  resource.overrideLogicalId(name);
  if (importId !== undefined) addImport(resource, importId, count !== undefined);
  if (movedFrom !== undefined) addMoved(resource, movedFrom);
  if (count === undefined) return resource;
  // Terraform adds the index by itself, but not for a resource that also moves.
  addMoved(resource);
  resource.interpolationForAttribute = (attribute) =>
    ref(`${addressOf(resource)}[0].${attribute}`, resource.cdktfStack);
  return resource;
}
