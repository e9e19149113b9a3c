import { Manifest, type ManifestConfig, type ManifestWait } from '@cdktf/provider-kubernetes/lib/manifest';
import { asData, podTemplatePointer, type Data, type Pointer, type Subject } from '@kubeloom/core/internal';
import type { IResolveContext, TerraformMetaArguments } from 'cdktf';
import type { Construct } from 'constructs';
import { deferred, deferredTree } from '../late/deferred';
import type { Wait } from '../options';
import { computedFieldsOf, withAllocatedFields } from '../plan/computed';
import type { Relations } from '../plan/relations';
import type { Settings } from '../plan/settings';
import { waitOf } from '../plan/wait';
import { treeExpression } from '../syntax/expression';
import { interpolate } from '../syntax/template';
import { encodeArgument, encodeManifest, encodeMap } from './encode';
import { argumentsIn, withHclMetaArguments } from './hcl';
import { withNonce } from './nonce';

const ANNOTATIONS: Pointer = ['metadata', 'annotations'];

/** A `Manifest` that adds its nonce at synth, so that the nonce covers what the user has since overridden. */
class BundledManifest extends Manifest {
  constructor(
    scope: Construct,
    id: string,
    config: ManifestConfig,
    /** The manifest, when it is known to hold no token. */
    private readonly tokenFree: Data | undefined,
  ) {
    super(scope, id, config);
  }

  override toTerraform(): unknown {
    const fragment: unknown = super.toTerraform();
    const given = argumentsIn(fragment, this);
    if (given) given.manifest = deferredTree(this.finisher(given));
    return fragment;
  }

  /** cdktf's HCL writer turns a manifest's lists into maps and mangles its text, but passes an expression through. */
  override toHclTerraform(): unknown {
    const fragment: unknown = withHclMetaArguments(super.toHclTerraform(), this);
    const given = argumentsIn(fragment, this);
    if (given) {
      const finish = this.finisher(asData(argumentsIn(super.toTerraform(), this)));
      given.manifest = deferred((context) => interpolate(treeExpression(finish(context), '  ')));
    }
    return fragment;
  }

  protected override synthesizeAttributes(): Data {
    const { manifest, ...others } = super.synthesizeAttributes();
    const untouched = this.manifestInput === this.tokenFree && !('manifest' in this.rawOverrides);
    // cdktf copies every plain object that it meets here, twice.
    return untouched ? others : { manifest, ...others };
  }

  private finisher(given: Data): (context: IResolveContext) => unknown {
    const { manifest, computed_fields, field_manager, timeouts, wait } = given;
    return (context) => {
      const tree: unknown = manifest === undefined ? this.tokenFree : context.resolve(manifest);
      const maps = context.preparing ? [] : nonceMaps(asData(tree), computed_fields, wait);
      if (maps.length === 0) return tree;
      return withNonce(tree, context.resolve([computed_fields, field_manager, timeouts, wait]), maps);
    };
  }
}

function nonceMaps(manifest: Data, computedFields: unknown, wait: unknown): Pointer[] {
  const maps: Pointer[] = [];
  // These kinds count their revisions in an annotation, and a controller may annotate any object during a wait.
  const counts = manifest.apiVersion === 'apps/v1' && (manifest.kind === 'Deployment' || manifest.kind === 'DaemonSet');
  if (counts || wait !== undefined) maps.push(ANNOTATIONS);
  const template = podTemplatePointer(manifest);
  if (template?.[0] === 'spec' && Array.isArray(computedFields) && computedFields.includes('spec')) {
    maps.push([...template, ...ANNOTATIONS]);
  }
  return maps;
}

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
  return new BundledManifest(scope, settings.address, config, late.length === 0 ? manifest : undefined);
}
