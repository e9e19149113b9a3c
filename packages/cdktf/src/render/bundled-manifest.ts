import { Manifest, type ManifestConfig } from '@cdktf/provider-kubernetes/lib/manifest';
import { asData, isData, type Data } from '@kubeloom/core/internal';
import type { IResolveContext } from 'cdktf';
import type { Construct } from 'constructs';
import { deferred, deferredTree } from '../late/deferred';
import { isLate } from '../late/tokens';
import { treeExpression } from '../syntax/expression';
import { interpolate } from '../syntax/template';
import { argumentsIn, withHclMetaArguments } from './hcl';
import { nonceMaps, withNonce } from './nonce';

/**
 * A `Manifest` that adds its nonce at synth, so that the nonce covers what the user has since overridden, and that spares
 * cdktf its three searches of every leaf for tokens while it is known to hold none.
 */
export class BundledManifest extends Manifest {
  /** The manifest as first given, when that held no token. */
  private readonly tokenFree: Data | undefined;
  /** The manifest as first given, which shares parts with the compiled object. */
  private readonly shared: Data;

  constructor(scope: Construct, id: string, config: ManifestConfig, hasTokens: boolean) {
    super(scope, id, config);
    this.shared = config.manifest;
    this.tokenFree = hasTokens ? undefined : config.manifest;
  }

  /** Whoever reads it may edit it in place, as aspects do, so they get a copy that is searched like any other. */
  override get manifestInput(): Data | undefined {
    if (super.manifestInput === this.shared) this.manifest = copyOf(this.shared) as Data;
    return super.manifestInput;
  }

  override toTerraform(): unknown {
    const fragment: unknown = super.toTerraform();
    const given = argumentsIn(fragment, this);
    if (!given) return fragment;
    // A stack resolves each resource, lays its own overrides on them, and resolves the whole again.
    if (given.manifest !== undefined || holdsToken(given) || 'resource' in asData(this.cdktfStack['rawOverrides'])) {
      given.manifest = deferredTree(this.resolver(given));
      return fragment;
    }
    const finished = deferredTree(() => ({ ...given, manifest: finish(this.tokenFree, settingsIn(given)) }));
    const resource = { [this.terraformResourceType]: { [this.friendlyUniqueId]: deferredTree(() => finished) } };
    return { ...asData(fragment), resource };
  }

  /** cdktf's HCL writer turns a manifest's lists into maps and mangles its text, but passes an expression through. */
  override toHclTerraform(): unknown {
    const fragment: unknown = withHclMetaArguments(super.toHclTerraform(), this);
    const given = argumentsIn(fragment, this);
    if (!given) return fragment;
    const resolve = this.resolver(asData(argumentsIn(super.toTerraform(), this)));
    given.manifest = deferred((context) => interpolate(treeExpression(resolve(context), '  ')));
    return fragment;
  }

  protected override synthesizeAttributes(): Data {
    const attributes: Data = super.synthesizeAttributes();
    if (super.manifestInput === this.tokenFree && !('manifest' in this.rawOverrides)) attributes.manifest = undefined;
    return attributes;
  }

  private resolver(given: Data): (context: IResolveContext) => unknown {
    const { manifest } = given;
    return (context) =>
      finish(manifest === undefined ? this.tokenFree : context.resolve(manifest), context.resolve(settingsIn(given)));
  }
}

function settingsIn({ computed_fields, field_manager, timeouts, wait }: Data): Data {
  return { computed_fields, field_manager, timeouts, wait };
}

function finish(manifest: unknown, settings: Data): unknown {
  const maps = nonceMaps(asData(manifest), settings.computed_fields, settings.wait);
  return maps.length === 0 ? manifest : withNonce(manifest, settings, maps);
}

function holdsToken(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return isLate(value);
  if (Array.isArray(value)) return value.some(holdsToken);
  return isLate(value) || !isData(value) || Object.keys(value).some((key) => isLate(key) || holdsToken(value[key]));
}

function copyOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyOf);
  return isData(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copyOf(item)])) : value;
}
