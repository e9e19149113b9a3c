import { Manifest, type ManifestConfig } from '@cdktf/provider-kubernetes/lib/manifest';
import { asData, isData, type Data } from '@kubeloom/core/internal';
import { interpolate, printValue, withNonce, type PlannedResource } from '@kubeloom/terraform/internal';
import type { IResolveContext } from 'cdktf';
import type { Construct } from 'constructs';
import { deferred, deferredTree } from '../late/deferred';
import { holdsToken } from '../late/tokens';
import { argumentsIn, withHclMetaArguments } from './hcl';

/**
 * A `Manifest` that adds its nonce at synth, so that the nonce covers what the user has since overridden, and that spares
 * cdktf two of its three searches of every leaf for tokens while it is known to hold none. The last search stays: the
 * stack's own overrides are merged in just before it, and cannot be merged into a token.
 */
export class BundledManifest extends Manifest {
  /** The manifest as first given, when that held no token. */
  private tokenFree: Data | undefined;
  /** The manifest as first given, which shares parts with the compiled object. */
  private readonly shared: Data;

  constructor(
    scope: Construct,
    id: string,
    config: ManifestConfig,
    private readonly planned: PlannedResource,
  ) {
    super(scope, id, config);
    this.shared = config.manifest;
    this.tokenFree = planned.hasLateManifest ? undefined : config.manifest;
  }

  /** Whoever reads it may edit it in place, as aspects do, so they get a copy that is searched like any other. */
  override get manifestInput(): Data | undefined {
    if (super.manifestInput === this.shared) this.manifest = copyOf(this.shared) as Data;
    return super.manifestInput;
  }

  override addOverride(path: string, value: unknown): void {
    if (path === 'manifest' || path.startsWith('manifest.')) this.tokenFree = undefined;
    super.addOverride(path, value);
  }

  override toTerraform(): unknown {
    const fragment: unknown = super.toTerraform();
    const given = argumentsIn(fragment, this);
    if (!given) return fragment;
    if (given.manifest !== undefined || holdsToken(given)) {
      given.manifest = deferredTree(this.resolver(given));
      return fragment;
    }
    const finished = (): Data => withNonce(this.planned, { ...given, manifest: this.tokenFree }, 'json');
    const resource = deferredTree(({ preparing }) => (preparing ? undefined : finished()));
    return { ...asData(fragment), resource: { [this.terraformResourceType]: { [this.friendlyUniqueId]: resource } } };
  }

  /** cdktf's HCL writer turns a manifest's lists into maps and mangles its text, but passes an expression through. */
  override toHclTerraform(): unknown {
    const fragment: unknown = withHclMetaArguments(super.toHclTerraform(), this);
    const given = argumentsIn(fragment, this);
    if (!given) return fragment;
    const resolve = this.resolver(asData(argumentsIn(super.toTerraform(), this)));
    given.manifest = deferred((context) => interpolate(printValue(resolve(context), '  ', true)));
    return fragment;
  }

  protected override synthesizeAttributes(): Data {
    const attributes: Data = super.synthesizeAttributes();
    if (super.manifestInput === this.tokenFree) attributes.manifest = undefined;
    return attributes;
  }

  private resolver(given: Data): (context: IResolveContext) => unknown {
    const { manifest, computed_fields, field_manager, timeouts, wait } = given;
    return (context) => {
      // The first pass only looks for references to other stacks.
      if (context.preparing) return context.resolve(manifest);
      const resolved: Data = context.resolve({ manifest, computed_fields, field_manager, timeouts, wait });
      resolved.manifest ??= this.tokenFree;
      return withNonce(this.planned, resolved, 'json').manifest;
    };
  }
}

function copyOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyOf);
  return isData(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copyOf(item)])) : value;
}
