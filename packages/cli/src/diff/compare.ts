import { isDeepStrictEqual } from 'node:util';
import type { KubernetesObject } from '@kubeloom/core';
import {
  asData,
  formatPath,
  podTemplateOf,
  Update,
  withoutDefaults,
  type Build,
  type Data,
  type KnownKind,
} from '@kubeloom/core/internal';
import { identityOf, namespaceOf, titleOf } from '../input/identity';
import { someOf } from '../terminal/words';
import { effectOf } from './effects';
import { fieldChanges, type FieldChange } from './fields';

/** A change that the server will not take. */
export interface RefusedChange {
  readonly path: string;
  /** What follows the path in a sentence. */
  readonly reason: string;
}

/** What happens to one object. */
export interface ObjectChange {
  /** Absent when each side is one bundle. */
  readonly bundle?: string;
  /** `Kind/name`. */
  readonly object: string;
  readonly namespace?: string;
  readonly change: 'added' | 'changed' | 'removed';
  readonly fields: readonly FieldChange[];
  /** Whether pods that run are replaced. Never with a refusal, as the server then takes no part of the update. */
  readonly restarts: boolean;
  readonly refused: readonly RefusedChange[];
  readonly notes: string[];
}

export interface Comparison {
  readonly changes: readonly ObjectChange[];
  readonly unchanged: number;
}

const RESTARTED_AT = 'kubectl.kubernetes.io/restartedAt';

function byIdentity({ objects, envPatchSubjects }: Build): Map<string, KubernetesObject> {
  return new Map(
    [...objects, ...envPatchSubjects.map(({ object }) => object)].map((object) => [identityOf(object), object]),
  );
}

export function compare(oldBuild: Build, newBuild: Build): Comparison {
  const [olds, news] = [byIdentity(oldBuild), byIdentity(newBuild)];
  const { catalog } = newBuild.scope;
  const changes = new Map<Data, ObjectChange>();
  for (const [identity, object] of news) {
    const old = olds.get(identity);
    const change = old ? changeBetween(old, object, catalog.kindOf(object)) : wholeChange(object, 'added');
    if (change) changes.set(object, change);
  }
  const unchanged = news.size - changes.size;
  for (const [identity, old] of olds) if (!news.has(identity)) changes.set(old, wholeChange(old, 'removed'));

  for (const { object } of newBuild.envPatchSubjects) {
    const change = changes.get(object);
    const { kind, name } = asData(object.target);
    if (change && catalog.kind(String(kind)).rolls)
      changes.set(object, {
        ...change,
        restarts: true,
        notes: [`The pods are those of ${String(kind)}/${String(name)}.`],
      });
  }
  noteStaleReaders(newBuild, changes);
  return { changes: [...changes.values()], unchanged };
}

function wholeChange(object: Data, change: ObjectChange['change']): ObjectChange {
  const namespace = namespaceOf(object) || undefined;
  return { object: titleOf(object), namespace, change, fields: [], restarts: false, refused: [], notes: [] };
}

function changeBetween(old: KubernetesObject, next: KubernetesObject, info: KnownKind): ObjectChange | undefined {
  if (isDeepStrictEqual(old, next)) return undefined;
  const update = new Update(withoutDefaults(old), withoutDefaults(next));
  forgetManualRestart(update);
  const fields = fieldChanges(update.before, update.after);
  if (fields.length === 0) return undefined;
  const refusals = info.immutable?.(update.before as KubernetesObject, update.after as KubernetesObject) ?? [];
  const refused = refusals.map(({ pointer, reason }) => ({ path: formatPath(pointer), reason }));
  const { restarts, note } = refused.length > 0 ? { restarts: false, note: undefined } : effectOf(update, info);
  return { ...wholeChange(next, 'changed'), fields, restarts, refused, notes: note ? [note] : [] };
}

/** `kubectl rollout restart` leaves a mark on a live template. An apply that does not mention it leaves it there. */
function forgetManualRestart({ before, after }: Update): void {
  const [old, next] = [before, after].map((object) => asData(podTemplateOf(object)?.metadata)) as [Data, Data];
  const { [RESTARTED_AT]: mark, ...others } = asData(old.annotations);
  if (mark === undefined || RESTARTED_AT in asData(next.annotations)) return;
  if (Object.keys(others).length > 0) old.annotations = others;
  else delete old.annotations;
}

/** Config changes in place, and a pod that does not restart goes on with the variables that it started with. */
function noteStaleReaders({ subjects, scope }: Build, changes: ReadonlyMap<Data, ObjectChange>): void {
  for (const subject of subjects) {
    const change = changes.get(subject.object);
    if (change?.refused.length !== 0 || !change.fields.some(({ path }) => /^(data|binaryData)\b/.test(path))) continue;
    const readers = scope.relations.needs.to(subject).flatMap(({ from: { object, info }, use }) => {
      const own = changes.get(object);
      return use === 'content' && info.rolls && !own?.restarts && own?.change !== 'added' ? titleOf(object) : [];
    });
    if (readers.length > 0)
      change.notes.push(
        `Read by ${someOf([...new Set(readers)])}, whose pods keep running: mounted files update, and variables do not.`,
      );
  }
}
