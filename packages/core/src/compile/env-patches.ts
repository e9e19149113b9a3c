import { canonical } from '../canonical';
import { runChecks } from '../check';
import type { Check } from '../check/walk/finding';
import { titleOf } from '../diagnostics/title';
import { show } from '../diagnostics/wording';
import { itemsIn, possibleItems, unguarded, type Value } from '../expressions';
import { merge } from '../intents/merge';
import { podTemplateOf } from '../pods/templates';
import { relate } from '../relations';
import type { CompiledEnvPatch } from '../relations/scope';
import type { Subject } from '../relations/subject';
import { asData, isWithin, valueAt, type Data, type Pointer } from '../values/data';
import { idKey, type KubernetesObject } from '../values/objects';

const ENV: Pointer = ['spec', 'containers', 0, 'env'];

/** A pod that holds the patch's variables, so that they meet the same stages as any others. */
function carrier({ metadata, env }: Data): KubernetesObject {
  const { namespace } = asData(metadata) as { namespace?: string };
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'carrier', namespace },
    spec: { containers: [{ name: 'main', image: 'main:1', env }] },
  };
}

export function canonicalEnvPatch(patch: Data): KubernetesObject {
  // It stays a list, also where all of its items may be left out.
  const env = itemsIn(unguarded(valueAt(canonical(carrier(patch)), ENV) as Value));
  return { ...(patch as KubernetesObject), env };
}

export function compiledEnvPatch({ id, object }: Subject): CompiledEnvPatch {
  const { apiVersion, kind, metadata, ...fields } = object;
  return merge({ name: id.name }, fields) as CompiledEnvPatch;
}

/** The errors in a patch's variables. Warnings would be guesses, as the rest of the container is not known. */
export const checkEnvPatches: Check = (scope, report) => {
  const setBy = new Map<string, string>();
  for (const { patch, subject } of scope.envPatches) {
    const [object, info] = [carrier(subject.object), scope.catalog.kind('Pod')];
    const [id, schema, podTemplate] = [
      { ...subject.id, kind: 'Pod' },
      info.versions[0]?.type,
      podTemplateOf(object, info),
    ];
    const declared = subject.declared && carrier(subject.declared);
    const alone = {
      ...scope,
      subjects: [{ ...subject, id, object, declared, info, schema, podTemplate }],
      envPatches: [],
    };
    const { provided, findProvided } = scope.relations;
    runChecks({ ...alone, relations: { ...relate(alone, () => undefined), provided, findProvided } }, (finding) => {
      const inEnv = isWithin(finding.pointer ?? [], ENV);
      if (inEnv && finding.severity === 'error')
        report({ ...finding, subject, pointer: finding.pointer?.slice(ENV.length - 1) });
    });

    possibleItems(patch.env).forEach(({ item, index, condition }) => {
      const { name } = asData(item);
      if (typeof name !== 'string' || condition !== true) return;
      const key = `${idKey(patch.target)}/${show(patch.container ?? patch.initContainer)}/${name}`;
      const other = setBy.get(key);
      if (other === undefined) return void setBy.set(key, patch.name);
      const message = `EnvPatch/${other} also sets ${show(name)} on ${titleOf(patch.target)}.`;
      report({
        code: 'env-patch/conflict',
        severity: 'error',
        subject,
        pointer: ['env', index],
        message,
        fix: 'Set it in one patch.',
      });
    });
  }
};
