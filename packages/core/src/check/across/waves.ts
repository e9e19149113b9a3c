import { titleOf } from '../../diagnostics/title';
import type { Subject } from '../../relations/subject';
import { earliestWaves, givenWave, SYNC_WAVE } from '../../relations/waves';
import { asData, valueAt } from '../../values/data';
import type { Check } from '../walk/finding';
import type { World } from './world';

const HOOK = 'argocd.argoproj.io/hook';
const PHASES = ['PreSync', 'Sync', 'PostSync'];

const hooksOf = ({ object }: Subject): unknown => asData(object.metadata.annotations)[HOOK];

/** The first phase of a sync in which an object is applied, or -1 for a hook that is no part of one. */
function phaseOf(subject: Subject): number {
  const hooks = String(hooksOf(subject) ?? 'Sync').split(',');
  return PHASES.findIndex((phase) => hooks.some((hook) => hook.trim() === phase));
}

/** A wave or hook that the user set must leave each object behind what it needs. */
export function wavesKeepOrder(world: World): void {
  const { scope } = world;
  if (!scope.subjects.some((subject) => givenWave(subject) !== undefined || hooksOf(subject) !== undefined)) return;
  const earliest = earliestWaves(scope);
  for (const { object, on, reason } of scope.dependencies) {
    const [subject, needed] = [scope.find(object), scope.find(on)];
    const listed = subject && world.of(subject);
    if (!listed || !needed || phaseOf(subject) < 0 || phaseOf(needed) < 0) continue;
    const verb = reason === 'after' ? 'must be applied after' : 'needs';
    if (phaseOf(subject) < phaseOf(needed)) {
      const [own, other] = [subject, needed].map((each) => PHASES[phaseOf(each)]);
      const message = `${titleOf(subject.id)} ${verb} ${titleOf(needed.id)}, but Argo CD applies it earlier: in the ${own} phase, before ${other}.`;
      const fix = `Put both in the ${other} phase and order them with sync waves, or make ${titleOf(needed.id)} a ${own} hook too.`;
      listed.at.report('sync-wave/out-of-order', message, fix, 'metadata', 'annotations', HOOK);
    }
    const [wave, least] = [givenWave(subject), (earliest.get(on) ?? 0) + Number(reason === 'after')];
    if (phaseOf(subject) !== phaseOf(needed) || wave === undefined || wave >= least) continue;
    const message = `${titleOf(subject.id)} ${verb} ${titleOf(needed.id)}, which is in sync wave ${earliest.get(on) ?? 0}, but its own wave is ${wave}.`;
    const fix = `Set its wave to ${least} or more, or give ${titleOf(needed.id)} an earlier one.`;
    listed.at.report('sync-wave/out-of-order', message, fix, 'metadata', 'annotations', SYNC_WAVE);
  }
}

/** For an output whose tool makes again whatever is missing. Argo CD's own hooks are meant to run each time. */
export const checkJobsUnderArgoCd: Check = ({ subjects }, report) => {
  const pointer = ['spec', 'ttlSecondsAfterFinished'];
  for (const subject of subjects) {
    const { id, info, object } = subject;
    if (!info.builtIn || id.kind !== 'Job' || valueAt(object, pointer) === undefined || hooksOf(subject)) continue;
    const message = 'After the TTL deletes this Job, the next apply, sync or upgrade creates it and runs it again.';
    report({
      code: 'argocd/job-ttl',
      severity: 'warning',
      subject,
      pointer,
      message,
      fix: 'Remove ttlSecondsAfterFinished.',
    });
  }
};
