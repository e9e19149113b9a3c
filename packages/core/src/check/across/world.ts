import type { Speller } from '../../diagnostics/speller';
import type { LabelSelector, PodSpec, PodTemplateSpec } from '../../generated/types';
import type { Scope } from '../../relations/scope';
import type { Subject } from '../../relations/subject';
import type { Relations } from '../../relations/types';
import type { Data, Pointer } from '../../values/data';
import { addTo } from '../../values/group-by';
import type { ObjectId } from '../../values/objects';
import type { Cursor } from '../walk/cursor';
import type { Seen } from '../walk/spec';

/** An object after the walk, with its pod template if its kind has one. */
export interface Screened {
  readonly object: Data;
  readonly template?: Seen<PodTemplateSpec> | null | undefined;
}

/** A listed object, screened. Its cursor rests on its root. */
export interface Listed<T = Data> {
  readonly object: Seen<T>;
  readonly id: ObjectId;
  readonly at: Cursor;
}

interface HasPods {
  readonly spec: { readonly replicas: number; readonly selector: LabelSelector };
}

export interface Workload extends Listed<HasPods> {
  /** `null` when they are unknown. */
  readonly labels: Seen<Record<string, string>> | null | undefined;
  readonly pod: Seen<PodSpec> | undefined;
  readonly podPointer: Pointer;
}

/** All the objects of a run, screened, for the checks that look from one to another. */
export class World {
  readonly workloads: Workload[] = [];
  readonly relations: Relations;
  /** What `keysOf` has found, by `idKey`. */
  readonly configKeys = new Map<string, Speller | undefined>();
  /** What `checkVariableSource` has found, by the object: why a key cannot be a variable. */
  readonly unusableKeys = new Map<Listed, ReadonlyMap<string, string>>();
  /** By namespace, whether each Service gives pods variables, under their prefix. `undefined` is a name that is open. */
  readonly serviceLinks = new Map<string | undefined, ReadonlyMap<string | undefined, boolean>>();
  private readonly byKind = new Map<string, Listed[]>();
  private readonly bySubject = new Map<Subject | undefined, Listed>();

  constructor(readonly scope: Scope) {
    this.relations = scope.relations;
  }

  add({ object, template }: Screened, at: Cursor): void {
    const { id, info } = at.subject;
    let listed = { object, id, at } as Listed;
    if (info.podTemplate && template !== undefined) {
      const labels = !template || template.metadata === null ? null : template.metadata?.labels;
      const workload = {
        object,
        id,
        at,
        labels,
        pod: template?.spec ?? undefined,
        podPointer: [...info.podTemplate, 'spec'],
      };
      this.workloads.push(workload);
      listed = workload as Listed;
    }
    if (at.builtIn) addTo(this.byKind, id.kind, listed);
    this.bySubject.set(at.subject, listed);
  }

  /** The listed objects of a built-in kind. */
  all<T>(kind: string): readonly Listed<T>[] {
    return (this.byKind.get(kind) ?? []) as readonly unknown[] as readonly Listed<T>[];
  }

  of<T = Data>(subject: Subject): Listed<T> {
    return this.bySubject.get(subject) as Listed<T>;
  }

  find<T>(id: ObjectId): Listed<T> | undefined {
    const listed = this.bySubject.get(this.scope.find(id));
    // A built-in kind at a version that we have no schema of has not been screened.
    return (listed?.at.builtIn || id.group !== undefined ? listed : undefined) as Listed<T> | undefined;
  }

  workloadOf(subject: Subject | undefined): Workload | undefined {
    const listed = this.bySubject.get(subject);
    return listed && 'podPointer' in listed ? (listed as Workload) : undefined;
  }

  /** The workloads whose pods an object selects. Pods that an operator makes with no template are left out. */
  selectedBy(selector: Subject): Workload[] {
    const pods = this.relations.selects.from(selector).flatMap(({ selected }) => selected);
    return pods.flatMap(({ subject }) => this.workloadOf(subject) ?? []);
  }
}
