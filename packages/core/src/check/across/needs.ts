import { titleOf } from '../../diagnostics/title';
import { listOf, show } from '../../diagnostics/wording';
import type * as K from '../../generated/types';
import type { Need } from '../../relations/types';
import { valueAt } from '../../values/data';
import { withDefault } from '../rules/combinators';
import { isClaimTemplate } from '../walk/unvalidated';
import { keysOf, mayHaveKey } from './config-keys';
import type { Expectation, Names } from './names';
import { checkVariableSource } from './variable-sources';
import type { World } from './world';

/** The fields that hold a name inside the struct that a diagnostic should point at. */
const NAME_FIELDS: readonly unknown[] = ['name', 'secretName', 'claimName'];

/** What an object names: that it is there, and that it has the keys that are read. */
export function needsAreMet(world: World, names: Names): void {
  for (const subject of world.scope.subjects) {
    for (const need of world.relations.needs.from(subject)) {
      if (!isJudged(need, world)) continue;
      checkNeed(need, world, names);
      if (need.pointer.at(-3) === 'imagePullSecrets') checkPullSecret(need, world);
      if (need.pointer.includes('env') || need.pointer.includes('envFrom')) checkVariableSource(need, world);
    }
  }
}

function isJudged({ from, pointer, to, optional, use }: Need, world: World): boolean {
  if (use === undefined) return !world.relations.scales.from(from).some((scaling) => scaling.to.name === to.name);
  const workload = world.workloadOf(from);
  const steps = pointer.slice(workload?.podPointer.length);
  // A name that is malformed, or left to its default, is not in the screened pod.
  if (optional || valueAt(workload?.pod, steps) !== to.name) return false;
  return (
    to.kind !== 'PersistentVolumeClaim' ||
    !isClaimTemplate(valueAt(workload?.pod, [...steps.slice(0, 2), 'name']), from.object)
  );
}

function checkNeed({ from, pointer, to, keys, use, optional }: Need, world: World, names: Names): void {
  const { at } = world.of(from);
  // An intent can say `existing`. A manifest cannot, and often leaves config to an operator or a secret store.
  const expectation: Expectation =
    from.origin === 'intent' && (use === 'content' || use === 'account') ? 'needed' : 'often-elsewhere';
  names.check(to, expectation, at, ...(use && NAME_FIELDS.includes(pointer.at(-1)) ? pointer.slice(0, -1) : pointer));

  for (const { value: key, pointer: keyPointer } of optional ? [] : keys) {
    if (mayHaveKey(to, key, world)) continue;
    const known = keysOf(to, world);
    const hint = known?.words.length ? `${known.didYouMean(key)}It has ${listOf(known.words, 'and')}. ` : '';
    const lack = `${titleOf(to)} has no key ${show(key)}`;
    if (use)
      at.report(
        'config/missing-key',
        `${lack}, so the pod cannot start.`,
        `${hint}Add the key, or set optional to true.`,
        ...keyPointer,
      );
    else at.report('config/unknown-key', `${lack}.`, `${hint}Add the key, or use another one.`, ...keyPointer);
  }
}

/** The kubelet passes over a pull secret of any other type without a word. */
function checkPullSecret({ from, to, pointer }: Need, world: World): void {
  const secret = world.find<K.Secret>(to)?.object;
  const type = secret && withDefault(secret.type, 'Opaque');
  if (!type || /^kubernetes\.io\/docker(configjson|cfg)$/.test(type)) return;
  const message = `${titleOf(to)} has the type ${show(type)}, so the kubelet does not use it to pull images.`;
  const fix = 'Give it the type "kubernetes.io/dockerconfigjson", and the key ".dockerconfigjson".';
  world.of(from).at.report('image/unusable-pull-secret', message, fix, ...pointer.slice(0, -1));
}
