import type { ModelCode } from '../diagnostics/model-codes';
import type { Value } from '../expressions';
import type { COMPANION_FIELDS } from '../intents/companions';
import type { IntentData } from '../intents/intent';
import type { Site } from '../diagnostics/location';
import type { KnownKind } from '../kinds/catalog';
import type { KindSchema } from '../schema/types';
import type { Data, Pointer } from '../values/data';
import type { ObjectId } from '../values/objects';

export type LayerSource = 'profile' | 'policy defaults' | 'bundle defaults' | 'props' | 'with' | 'policy enforce';

/** A layer as it applies to one intent: a function has been called, and `eachContainer` and its kin spelled out. */
export interface ResolvedLayer {
  readonly source: LayerSource;
  /** The name of the profile, policy or bundle. */
  readonly owner?: string;
  readonly site: Site;
  readonly props: Data;
  /** The init containers that this layer gave as `sidecars`. */
  readonly sidecars?: readonly string[];
}

/** One listed intent with all its layers, lowest first. */
export interface Item {
  readonly intent: IntentData;
  readonly info: KnownKind;
  /** Whether it is written with `containers`. */
  readonly isWorkload: boolean;
  readonly layers: readonly ResolvedLayer[];
  /** A companion that depends on an input is here as it is when it is there. */
  readonly props: Data;
  /** The same, with such a companion as the layers say it. */
  readonly merged: Data;
  /** When the bundle lists it. */
  readonly condition: Value;
}

export type WorkloadCompanion = (typeof COMPANION_FIELDS)[number];
export type AccountCompanion =
  'accountRole' | 'accountRoleBinding' | 'accountClusterRole' | 'accountClusterRoleBinding';

/** One object to be made: an item's own, or one of its companions. */
export interface Node {
  readonly id: ObjectId;
  readonly apiVersion: string;
  readonly info: KnownKind;
  /** Absent when the kind's schema at this version is not known. */
  readonly schema: KindSchema | undefined;
  readonly namespaced: boolean;
  readonly item: Item;
  /** When it exists. */
  readonly condition: Value;
  readonly companion?: WorkloadCompanion | AccountCompanion;
  /** The item's own node, on a companion. */
  readonly owner?: Node;
}

/** A mistake in what the user wrote, found before there is a final object to point into. */
export interface Problem {
  readonly code: ModelCode;
  readonly message: string;
  readonly fix: string;
  /** Into the props. */
  readonly prop?: Pointer;
  /** Into the lowered object, for what is found after lowering. */
  readonly pointer?: Pointer;
  readonly id?: ObjectId;
  readonly node?: Node;
  /** Default: the layer that set the field, or else the bundle. */
  readonly site?: Site;
}

export type Report = (problem: Problem) => void;
