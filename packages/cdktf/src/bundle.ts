import type { Env } from '@cdktf/provider-kubernetes/lib/env';
import type { Manifest } from '@cdktf/provider-kubernetes/lib/manifest';
import type { PriorityClassV1 } from '@cdktf/provider-kubernetes/lib/priority-class-v1';
import type { SecretV1 } from '@cdktf/provider-kubernetes/lib/secret-v1';
import { formatDiagnostic, type Bundle, type Compiled, type CompileOptions } from '@kubeloom/core';
import { build, checkConstructId, toCompiled, throwOnErrors, today } from '@kubeloom/core/adapter';
import type { TerraformApplyOptions, TerraformOptions, TerraformResourceOptions } from '@kubeloom/terraform';
import {
  clusterKey,
  CODES,
  forgottenAddress,
  formerTypesIn,
  releasedIn,
  terraformLateValues,
  terraformPlanner,
} from '@kubeloom/terraform/internal';
import { Annotations, dependable, TerraformLocal, TerraformStack, type TerraformResource } from 'cdktf';
import type { IResolvable, ITerraformDependable, TerraformProvider, TerraformResourceLifecycle } from 'cdktf';
import { Construct } from 'constructs';
import { checkProviders, checkStacks, SHAPES } from './checks';
import { RemovedBlocks } from './constructs/removed-blocks';
import { addResource } from './constructs/resource';
import { prepareForKubectl } from './kubectl';
import { cdktfHost } from './late/host';
import { preconditionsOf } from './preconditions';
import { stackIndexOf } from './stack-index';

/** Options that can be given for a whole bundle and for one object. The object's win. */
export interface ApplyOptions extends TerraformApplyOptions {
  /** The provider, which picks the cluster. Default: the one with no alias. */
  readonly provider?: TerraformProvider;
  /** What to apply first, in the same stack. An object's list adds to the bundle's. Default: only the bundle's own order. */
  readonly dependsOn?: readonly (ITerraformDependable | CdktfBundle)[];
}

/** Options for one object. */
export interface ResourceOptions extends ApplyOptions, TerraformResourceOptions {
  /** Terraform's `lifecycle` block. Default: none. */
  readonly lifecycle?: TerraformResourceLifecycle;
}

/** Options of {@link CdktfBundle}. */
export interface CdktfBundleOptions extends ApplyOptions, TerraformOptions {
  /**
   * The values of the bundle's inputs, by name. For a token, the input's constraints become preconditions.
   * Default: each has its `default`, and one with none is an error.
   */
  readonly inputs?: Readonly<Record<string, string | number | boolean | IResolvable | undefined>>;
  /** Options by `Kind/name` or `Kind/namespace/name`; an `envPatch` has the kind `EnvPatch`. Default: none. */
  readonly resources?: Readonly<Record<string, ResourceOptions>>;
}

/**
 * Renders a bundle as resources of Terraform's Kubernetes provider: a `kubernetes_secret_v1` for each Secret, a
 * `kubernetes_priority_class_v1` for each PriorityClass, a `kubernetes_env` for each `envPatch`, and a
 * `kubernetes_manifest` for every other object. With `resourceType: 'kubectl_manifest'`, each object is one of those.
 * Their addresses do not depend on where this construct is.
 */
export class CdktfBundle extends Construct {
  /** The final objects and the warnings, as `compile` gives them. Late values are still tokens. */
  readonly compiled: Compiled;
  /** One resource for each object and `envPatch`, as another resource's `dependsOn` takes them. */
  readonly resources: TerraformResource[] = [];

  private readonly byKey = new Map<string, TerraformResource | 'ambiguous'>();

  /**
   * Throws one error that lists every problem. Warnings become annotations, which `cdktf synth` prints.
   * @param options - Default: the default provider, no waits, and no namespace but those in the bundle.
   */
  constructor(scope: Construct, id: string, bundle: Bundle, options: CdktfBundleOptions = {}) {
    checkConstructId('CdktfBundle', id);
    super(scope, id);
    const stack = TerraformStack.of(this);
    const index = stackIndexOf(stack);
    let locals = 0;
    const local = (value: string): string => new TerraformLocal(this, `config.text.${locals++}`, value).asString;
    const late = terraformLateValues({ ...cdktfHost, local });
    const planner = terraformPlanner({
      options,
      late,
      index,
      shapes: SHAPES,
      checks: [checkProviders, (context) => checkStacks(context, stack)],
    });
    const built = build(bundle, {
      namespace: options.namespace,
      inputs: options.inputs as CompileOptions['inputs'],
      date: today(),
      late,
      checks: [planner.check],
      codes: CODES,
    });
    const compiled = toCompiled(built);
    throwOnErrors(bundle?.name ?? id, compiled.diagnostics);
    for (const warning of compiled.diagnostics) Annotations.of(this).addWarning(formatDiagnostic(warning));
    this.compiled = compiled;

    const whole = planner.plan(built);
    const released = releasedIn(whole).map(forgottenAddress);
    if (released.length > 0) new RemovedBlocks(this, 'released.blocks', released);
    for (const former of formerTypesIn(whole)) index.formerTypes.push(forgottenAddress(former));
    const kubectlProviders = prepareForKubectl(stack, options, index.formerTypes);

    for (const planned of whole.resources) {
      const { subject, settings, patch } = planned;
      const given = settings.provider as ApplyOptions['provider'];
      const resource = addResource(
        this,
        planned,
        planned.type === 'kubectl_manifest' ? kubectlProviders.get(given) : given,
        preconditionsOf(built.scope.inputs.usedBy(subject.id), options.inputs),
      );
      const others = (settings.dependsOn ?? []) as NonNullable<ApplyOptions['dependsOn']>;
      const dependsOn = [
        ...planned.dependsOn,
        ...others.flatMap((other) => ('fqn' in other ? other : other.resources)).map(dependable),
      ];
      if (dependsOn.length > 0) resource.dependsOn = dependsOn;

      for (const key of built.scope.keysOf(subject.id))
        this.byKey.set(key, this.byKey.has(key) ? 'ambiguous' : resource);
      index.addresses.set(settings.address, this.node.path);
      (patch ? index.patched : index.objects).set(
        clusterKey(patch?.target ?? subject.id, settings.provider),
        this.node.path,
      );
      this.resources.push(resource);
    }
  }

  /** The resource of an `envPatch`. Throws when there is none. */
  resource(key: `EnvPatch/${string}`): Env;
  /** The resource of a PriorityClass. Throws when there is none. */
  resource(key: `PriorityClass/${string}`): PriorityClassV1;
  /** The resource of a Secret. Throws when there is none. */
  resource(key: `Secret/${string}`): SecretV1;
  /**
   * The resource of one object, by `Kind/name` or `Kind/namespace/name`. Throws unless exactly one matches.
   * A `kubectl_manifest` has only the members of `TerraformResource`.
   */
  resource(key: `${string}/${string}`): Manifest;
  /** The same, for a key whose kind is not known to the type checker. */
  resource(key: string): TerraformResource;
  resource(key: string): TerraformResource {
    const found = this.byKey.get(key);
    if (!found) {
      throw new Error(
        `${this.node.path} has no ${key}. Name one of its objects as 'Kind/name' or 'Kind/namespace/name'.`,
      );
    }
    if (found === 'ambiguous')
      throw new Error(
        `${this.node.path} has ${key} in several namespaces or API groups. Name it as 'Kind/namespace/name' or 'Kind.group/name'.`,
      );
    return found;
  }
}
