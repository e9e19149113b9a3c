import type { Env } from '@cdktf/provider-kubernetes/lib/env';
import type { Manifest } from '@cdktf/provider-kubernetes/lib/manifest';
import type { PriorityClassV1 } from '@cdktf/provider-kubernetes/lib/priority-class-v1';
import type { SecretV1 } from '@cdktf/provider-kubernetes/lib/secret-v1';
import { formatDiagnostic, type Bundle, type Compiled, type InputValues } from '@kubeloom/core';
import { asList, build, checkConstructId, setUpOutput, throwOnErrors, toCompiled } from '@kubeloom/core/internal';
import type { TerraformApplyOptions, TerraformOptions, TerraformResourceOptions } from '@kubeloom/terraform';
import {
  clusterKey,
  CODES,
  forCore,
  forgottenAddress,
  formerTypesIn,
  namesResourceType,
  releasedIn,
  terraformPlanner,
} from '@kubeloom/terraform/internal';
import {
  Annotations,
  dependable,
  TerraformStack,
  type ITerraformDependable,
  type TerraformProvider,
  type TerraformResource,
  type TerraformResourceLifecycle,
} from 'cdktf';
import { Construct } from 'constructs';
import { checkCollections, checkProviders, checkStacks, SHAPES } from './checks';
import { addRemoved } from './constructs/blocks';
import { HelperBlock } from './constructs/helper-block';
import { kubectlProviderFor } from './constructs/kubectl-provider';
import { addResource } from './constructs/resource';
import { addGuards, refusingRenames } from './guards';
import { prepareForKubectl } from './kubectl';
import { withLateOptions } from './late/options';
import { readToken } from './late/tokens';
import { StackWriter } from './late/writer';
import { preconditionsFor } from './preconditions';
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
export interface CdktfBundleOptions extends Omit<ApplyOptions, 'release'>, TerraformOptions {
  /** The namespace of objects that have none. It may be a token, which is no part of their addresses. Default: such an object is an error. */
  readonly namespace?: string;
  /**
   * The values of the bundle's inputs, by name. A group is an object. For a token, the input's constraints become preconditions.
   * Default: each has its `default`, and one with none is an error.
   */
  readonly inputs?: InputValues | undefined;
  /** The losses that you accept, each as `'Kind/name'` or `'Kind/namespace/name'`, or `'all'`. Default: their plan fails. */
  readonly allowDestroy?: readonly string[];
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
    const namespace = typeof options.namespace === 'string' ? readToken(options.namespace) : undefined;
    const writer = new StackWriter(this, namespace);
    const planner = terraformPlanner({
      options: withLateOptions(options),
      writer,
      index,
      shapes: SHAPES,
      checks: [checkProviders, checkCollections, (context) => checkStacks(context, stack)],
    });
    const tokens = { read: readToken, write: writer.tokenFor, asInputs: true };
    const output = { tokens, openNamespace: namespace !== undefined, checks: [planner.check], codes: CODES };
    const built = build(
      bundle,
      setUpOutput({ ...forCore(options), ...(namespace && { namespace: undefined }) }, output),
    );
    const compiled = toCompiled(built);
    // Anything but a list has been reported.
    const allowDestroy = asList(options.allowDestroy).map(String);
    throwOnErrors(bundle?.name ?? id, refusingRenames(compiled.diagnostics, allowDestroy));
    for (const warning of compiled.diagnostics) Annotations.of(this).addWarning(formatDiagnostic(warning));
    this.compiled = compiled;

    const whole = planner.plan(built);
    const released = releasedIn(whole).map(forgottenAddress);
    if (released.length > 0) addRemoved(this, 'released.blocks', released);
    for (const { settings, helpers } of whole.guards)
      for (const helper of helpers) new HelperBlock(this, helper, settings.provider as ApplyOptions['provider']);
    for (const former of formerTypesIn(whole)) index.formerTypes.push(forgottenAddress(former));
    prepareForKubectl(stack, options, index.formerTypes);
    const preconditionsOf = preconditionsFor(built.scope.inputs, options.inputs, writer);
    const guards = addGuards(this, whole, built.scope, writer, { namesType: namesResourceType(options), allowDestroy });

    for (const planned of whole.resources) {
      const { subject, settings, patch } = planned;
      const given = settings.provider as ApplyOptions['provider'];
      const providerFor = ({ type }: { readonly type: string }): TerraformProvider | undefined =>
        type === 'kubectl_manifest' ? kubectlProviderFor(stack, given) : given;
      const resource = addResource(this, planned, providerFor(planned), preconditionsOf(planned));
      for (const helper of planned.helpers) new HelperBlock(this, helper, providerFor(helper));
      if (planned.gate !== undefined) index.gates.set(resource, planned.gate);
      const others = (settings.dependsOn ?? []) as NonNullable<ApplyOptions['dependsOn']>;
      const dependsOn = [
        ...planned.dependsOn,
        ...(guards.get(planned) ?? []),
        ...others.flatMap((other) => ('fqn' in other ? other : other.resources)).map(dependable),
      ];
      if (dependsOn.length > 0) resource.dependsOn = dependsOn;

      for (const key of built.scope.keysOf(subject.id))
        this.byKey.set(key, this.byKey.has(key) ? 'ambiguous' : resource);
      index.addresses.set(settings.address, this.node.path);
      (patch ? index.patched : index.objects).set(clusterKey(planned, writer), this.node.path);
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
