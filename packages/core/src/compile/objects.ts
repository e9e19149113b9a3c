import { canonical, withCanonicalTemplate } from '../canonical';
import { identity } from '../kinds/catalog';
import { lower } from '../lower';
import { LowerContext, type ResolvedBundle } from '../lower/context';
import { applyPatches } from '../patch';
import type { Resolved } from '../resolve';
import type { Node, Report } from '../resolve/types';
import type { Data } from '../values/data';
import type { LateValues } from '../values/late';
import { idKey, type KubernetesObject } from '../values/objects';
import { ContentHashes } from './content-hash';
import { canonicalEnvPatch } from './env-patches';

export function isEnvPatch({ item }: Node): boolean {
  return item.intent.kind === 'EnvPatch' && !item.intent.raw && !item.intent.custom;
}

/** A node's object as `props` say it, lowered and patched. */
export function writtenObject(node: Node, props: Data, bundle: ResolvedBundle, report: Report): Data {
  const context = new LowerContext(node, bundle, report);
  return applyPatches(lower(props, context), props, context);
}

export function canonicalObject(node: Node, written: Data, bundle: ResolvedBundle): KubernetesObject {
  const late = bundle.lateInObjects();
  if (isEnvPatch(node)) return canonicalEnvPatch(written, late);
  const { builtIn, podTemplate } = node.info;
  const isOurs = !builtIn && node.item.isWorkload && podTemplate;
  const object = isOurs ? withCanonicalTemplate(written, podTemplate, late) : written;
  return canonical(object as KubernetesObject, late, node.schema);
}

/** Makes each final object once, when it is first asked for: a workload may need its config's, an Ingress a Service's. */
export function withLowering(resolved: Resolved, toolchain: LateValues, report: Report): ResolvedBundle {
  const met = { input: false };
  const withoutInputs: LateValues = { ...resolved.late, isLate: toolchain.isLate.bind(toolchain) };
  const made = new Map<Node, KubernetesObject>();
  let scaled: Set<string> | undefined;
  const hashes = new ContentHashes();
  const bundle: ResolvedBundle = {
    ...resolved,
    met,
    lateInObjects: () => (met.input ? resolved.late : withoutInputs),
    isScaled(id) {
      if (!scaled) {
        // Set first, as a scaler may be a workload that asks too.
        scaled = new Set();
        for (const scaler of resolved.directory.scalers) for (const key of scaledBy(scaler, bundle)) scaled.add(key);
      }
      return scaled.has(idKey(id));
    },
    finalObject(node) {
      let object = made.get(node);
      if (!object) {
        const written = writtenObject(node, node.item.props, bundle, report);
        object = hashes.added(canonicalObject(node, written, bundle), node, bundle);
        made.set(node, object);
      }
      return object;
    },
  };
  return bundle;
}

function scaledBy(scaler: Node, bundle: ResolvedBundle): string[] {
  const object = bundle.finalObject(scaler);
  try {
    return (scaler.info.scales?.(object) ?? []).map(({ kind, group, name = '', namespace = scaler.id.namespace }) =>
      idKey(identity(bundle.catalog.kind(kind, group), name, namespace)),
    );
  } catch {
    // The relations ask again, and report it.
    return [];
  }
}
