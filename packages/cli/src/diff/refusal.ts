import type { Update } from './update';

/** A change that the server will not take. */
export interface Refusal {
  readonly path: string;
  /** What follows the path in a sentence. */
  readonly reason: string;
}

export type Rule = (update: Update) => Refusal[];

export const immutable = (path: string): Refusal => ({ path, reason: 'is immutable' });

export const fixed =
  (...paths: string[]): Rule =>
  (update) =>
    paths.filter((path) => update.changes(path)).map(immutable);

/** For fields that may be set late, and then never change. */
export const fixedOnceSet =
  (...paths: string[]): Rule =>
  (update) =>
    fixed(...paths.filter((path) => update.old(path) !== undefined))(update);

export const fixedSpec =
  (...except: string[]): Rule =>
  (update) =>
    update.changesIn('spec', except).map(immutable);
