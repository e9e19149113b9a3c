import { canonical } from '../canonical';
import { lower } from '../lower';
import { LowerContext, type Surroundings } from '../lower/context';
import { applyPatches } from '../patch';
import type { Resolved } from '../resolve';
import type { Node, Report } from '../resolve/types';
import type { Data } from '../values/data';
import type { KubernetesObject } from '../values/objects';
import { withContentHashes } from './content-hash';
import { canonicalEnvPatch } from './env-patches';

export function isEnvPatch({ item }: Node): boolean {
  return item.intent.kind === 'EnvPatch' && !item.intent.raw;
}

/** A node's object as `props` say it, lowered and patched. */
export function writtenObject(node: Node, props: Data, bundle: Surroundings, report: Report): Data {
  const context = new LowerContext(node, bundle, report);
  return applyPatches(lower(props, context), props, context);
}

export function canonicalObject(node: Node, written: Data, { late, catalog }: Resolved): KubernetesObject {
  return isEnvPatch(node)
    ? canonicalEnvPatch(written, late)
    : canonical(written as KubernetesObject, late, catalog.schemaOf(written));
}

/** Makes each final object once, when it is first asked for: a workload may need its config's, an Ingress a Service's. */
export function surroundings(resolved: Resolved, report: Report): Surroundings {
  const made = new Map<Node, KubernetesObject>();
  const bundle: Surroundings = {
    ...resolved,
    finalObject(node) {
      let object = made.get(node);
      if (!object) {
        const written = writtenObject(node, node.item.props, bundle, report);
        object = withContentHashes(canonicalObject(node, written, bundle), node, bundle);
        made.set(node, object);
      }
      return object;
    },
  };
  return bundle;
}
