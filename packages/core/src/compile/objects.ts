import { canonical, withCanonicalTemplate } from '../canonical';
import { apply, assuming, isLate, isReleaseNamespace, outcomeOf, rewriter, type Value } from '../expressions';
import { identity } from '../kinds/catalog';
import { asked } from '../kinds/info/asked';
import type { Link } from '../kinds/info/kind-info';
import { lower } from '../lower';
import { LowerContext, type ResolvedBundle } from '../lower/context';
import { refuseNamesIn } from '../lower/name-of';
import { asDeclared } from '../names/both';
import { follower } from '../names/follow';
import { namingOf } from '../names/naming';
import { applyPatches } from '../patch';
import type { Resolved } from '../resolve';
import type { Node, Report } from '../resolve/types';
import { cached } from '../values/cached';
import type { Data } from '../values/data';
import { idKey, type KubernetesObject } from '../values/objects';
import { ContentHashes } from './content-hash';
import { canonicalEnvPatch } from './env-patches';
import { withOptionalFields } from './optional-fields';

export function isEnvPatch({ item }: Node): boolean {
  return item.intent.kind === 'EnvPatch' && !item.intent.raw && !item.intent.custom;
}

/** A node's object as `props` say it, lowered and patched. */
export function writtenObject(node: Node, props: Data, bundle: ResolvedBundle, report: Report): Data {
  const context = new LowerContext(node, bundle, report);
  return applyPatches(lower(props, context), props, context);
}

export function canonicalObject(node: Node, written: Data): KubernetesObject {
  if (isEnvPatch(node)) return canonicalEnvPatch(written);
  const { builtIn, podTemplate } = node.info;
  const isOurs = !builtIn && node.item.isWorkload && podTemplate;
  const object = isOurs ? withCanonicalTemplate(written, podTemplate) : written;
  return canonical(object as KubernetesObject, node.schema);
}

/** Makes each final object once, when it is first asked for: a workload may need its config's, an Ingress a Service's. */
export function withLowering(resolved: Resolved, report: Report): ResolvedBundle {
  const made = new Map<Node, KubernetesObject>();
  let scaled: Map<string, Value> | undefined;
  const hashes = new ContentHashes();
  const quietly = (node: Node, props: Data): KubernetesObject =>
    canonicalObject(
      node,
      writtenObject(node, props, bundle, () => undefined),
    );
  const lifted = rewriter((leaf) => {
    if (!isLate(leaf)) return resolved.tokens?.read(leaf) ?? leaf;
    return isReleaseNamespace(leaf) ? (resolved.settings.namespace ?? leaf) : leaf;
  });
  const naming = namingOf({ ...resolved, lifted }, report);
  const met = { late: naming !== undefined };
  const bundle: ResolvedBundle = {
    ...resolved,
    met,
    lifted,
    naming,
    followed: naming ? follower(naming) : (object) => object,
    conditionOf: ({ condition }) => (condition === true ? condition : bundle.lifted(condition)),
    isScaled(id) {
      if (!scaled) {
        // Set first, as a scaler may be a workload that asks too.
        scaled = new Map();
        for (const scaler of resolved.directory.scalers)
          for (const key of scaledBy(scaler, bundle))
            scaled.set(key, apply('or', scaled.get(key) ?? false, bundle.conditionOf(scaler)));
      }
      return scaled.get(idKey(id)) ?? false;
    },
    finalObject: (node) =>
      cached(made, node, () => {
        let object = canonicalObject(node, writtenObject(node, node.item.props, bundle, report));
        if (met.late) object = withOptionalFields(object, node, quietly, bundle.lifted, report);
        const condition = bundle.conditionOf(node);
        if (isLate(condition)) {
          met.late = true;
          refuseNamesIn(condition, node, report);
          object = assuming(object, outcomeOf(condition, true)) as KubernetesObject;
        }
        return hashes.added(bundle.followed(object, node), node, bundle);
      }),
  };
  return bundle;
}

function scaledBy(scaler: Node, bundle: ResolvedBundle): string[] {
  const object = asDeclared(bundle.finalObject(scaler));
  const keyOf = ({ kind, group, name = '', namespace = scaler.id.namespace }: Link): string =>
    idKey(identity(bundle.catalog.kind(kind, group), name, namespace));
  return asked(() => scaler.info.scales?.(object)?.map(keyOf)) ?? [];
}
