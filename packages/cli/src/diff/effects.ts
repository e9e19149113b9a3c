import { isDeepStrictEqual } from 'node:util';
import { asData, asList, growthOf, type KnownKind, type Update } from '@kubeloom/core/internal';
import { groupKindOf } from '../input/identity';

/** What an update that the server takes does to pods that run. */
export interface Effect {
  readonly restarts: boolean;
  readonly note?: string;
}

const NONE: Effect = { restarts: false };
const RESTARTS: Effect = { restarts: true };
const quietly = (note: string): Effect => ({ restarts: false, note });

function rollout(update: Update, template: string): Effect {
  if (!update.changes(template)) {
    const resumes = update.old('spec.paused') === true && update.new('spec.paused') !== true;
    return resumes ? quietly('It resumes, and rolls out whatever changed while it was paused.') : NONE;
  }
  if (update.old('spec.replicas') === 0 || update.new('spec.replicas') === 0)
    return quietly('With 0 replicas, it has no pods to restart.');
  if (update.new('spec.paused') === true) return quietly('It is paused, so its pods restart only when it resumes.');
  if (update.new('spec.updateStrategy.type') === 'OnDelete')
    return quietly('With `OnDelete`, each pod gets the change only when it is deleted.');
  if (update.new('spec.strategy.type') === 'Recreate')
    return { restarts: true, note: 'With `Recreate`, all pods stop before any new one starts.' };
  const partition = Number(update.new('spec.updateStrategy.rollingUpdate.partition') ?? 0);
  if (partition === 0) return RESTARTS;
  // With no `replicas`, an autoscaler may have taken the count past the partition.
  const restarts = partition < Number(update.new('spec.replicas') ?? Infinity);
  return { restarts, note: `\`partition\` keeps the first ${partition} of its pods as they are.` };
}

function pod(update: Update): Effect {
  const images = (containers: unknown): unknown[] => asList(containers).map((container) => asData(container).image);
  const isSame = isDeepStrictEqual(images(update.old('spec.containers')), images(update.new('spec.containers')));
  return isSame ? NONE : { restarts: true, note: 'Its containers restart in place.' };
}

const whenChanged =
  (path: string, note: string) =>
  (update: Update): Effect =>
    update.changes(path) ? quietly(note) : NONE;
const onlyNewPods = whenChanged('spec.template', 'Only new pods get the change.');

const EFFECTS = new Map<string, (update: Update) => Effect>([
  ['apps/ReplicaSet', onlyNewPods],
  ['/ReplicationController', onlyNewPods],
  ['batch/CronJob', whenChanged('spec.jobTemplate', 'The next run gets the change. Running Jobs are not affected.')],
  ['/Pod', pod],
  [
    '/PersistentVolumeClaim',
    (update) =>
      growthOf(update) > 0
        ? quietly('The server refuses this unless the claim is bound and its class allows expansion.')
        : NONE,
  ],
  [
    '/Service',
    (update) =>
      update.old('spec.clusterIP') === 'None' &&
      update.new('spec.clusterIP') === undefined &&
      update.new('spec.type') === undefined
        ? quietly('The server accepts this and leaves the Service headless. Delete it first to give it an address.')
        : NONE,
  ],
]);

export function effectOf(update: Update, { rolls, podTemplate = [] }: KnownKind): Effect {
  if (rolls) return rollout(update, podTemplate.join('.'));
  return EFFECTS.get(groupKindOf(update.after))?.(update) ?? NONE;
}
