import { titleOf } from '../../diagnostics/title';
import { listOf, show } from '../../diagnostics/wording';
import type { Need } from '../../relations/types';
import { valueAt } from '../../values/data';
import { eachContainer } from '../walk/containers';
import { isClaimTemplate } from '../walk/unvalidated';
import { keysOf, mayHaveKey } from './config-keys';
import type { Expectation, Names } from './names';
import type { Workload, World } from './world';

/** The fields that hold a name inside the struct that a diagnostic should point at. */
const NAME_FIELDS: readonly unknown[] = ['name', 'secretName', 'claimName'];

/** What an object names: that it is there, and that it has the keys that are read. */
export function needsAreMet(world: World, names: Names): void {
  for (const subject of world.scope.subjects) {
    const needs = world.relations.needs.from(subject).filter((need) => isJudged(need, world));
    for (const need of needs) checkNeed(need, world, names);
    const workload = world.workloadOf(subject);
    if (workload) checkMountedFiles(workload, needs, world);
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

function checkMountedFiles({ pod, podPointer, at }: Workload, needs: readonly Need[], world: World): void {
  if (!pod?.volumes) return;
  // The volumes that hold every key of one ConfigMap or Secret as a file, by name.
  const whole = new Map<unknown, Need>();
  for (const need of needs) {
    const [list, index, type] = need.pointer.slice(podPointer.length);
    const volume = list === 'volumes' && (type === 'configMap' || type === 'secret') && pod.volumes[index as number];
    if (volume && volume[type]?.items === undefined) whole.set(volume.name, need);
  }
  if (whole.size === 0) return;
  at.within(podPointer, () =>
    eachContainer(pod, at, ({ volumeMounts }) =>
      at.each('volumeMounts', volumeMounts, ({ name, subPath }) => {
        const [id, file] = [name && whole.get(name)?.to, subPath?.replace(/^\.\//, '')];
        if (!id || !file || file === '.' || file.startsWith('..') || mayHaveKey(id, file, world)) return;
        const message = `${titleOf(id)} has no key ${show(file)}, so an empty directory would be mounted instead of the file.`;
        at.report(
          'mount/missing-file',
          message,
          `${keysOf(id, world)?.didYouMean(file) ?? ''}Set subPath to one of its keys.`,
          'subPath',
        );
      }),
    ),
  );
}
