import type { KubernetesObject } from '@kubeloom/core';
import type { Build, Data, Subject } from '@kubeloom/core/internal';

export interface Side {
  readonly build: Build;
  readonly source: 'module' | 'rendered folder' | 'manifests';
  /** The objects that came from a cluster, as they came, by `identityOf`. */
  readonly dumps?: ReadonlyMap<string, Data> | undefined;
}

/** An object in the form in which it is compared. */
export interface Compared {
  readonly subject: Subject;
  object: KubernetesObject;
  readonly dump: Data | undefined;
}

/** By `identityOf`. */
export type Objects = Map<string, Compared>;

export interface Sides {
  readonly olds: Objects;
  readonly news: Objects;
  /** What was left out of the comparison, and why. */
  readonly notes: readonly string[];
}
