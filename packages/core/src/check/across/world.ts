import type { LabelSelector, PodSpec, PodTemplateSpec } from '../../generated/types';
import { valueAt, type Data, type Pointer } from '../../values/data';
import { podTemplatePointer, type ObjectId } from '../../values/objects';
import type { Scope } from '../types';
import type { Cursor } from '../walk/cursor';
import type { Seen } from '../walk/spec';
import { PodIndex } from './pod-index';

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

export const titleOf = ({ id }: { readonly id: ObjectId }): string => `${id.kind}/${id.name}`;

export function addTo<K, V>(groups: Map<K, V[]>, key: K, value: V): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

/** All the objects of a run, indexed for the checks that look from one to another. */
export class World {
  readonly workloads: Workload[] = [];
  readonly custom: Listed[] = [];
  private readonly byKind = new Map<string, Listed[]>();
  private readonly byName = new Map<string | undefined, Map<string, Listed[]>>();
  private readonly podsByNamespace = new Map<string | undefined, PodIndex>();

  constructor(readonly scope: Scope) {}

  add(object: Data, at: Cursor): void {
    const { id } = at.subject;

    if (!at.builtIn) return void this.custom.push({ object, id, at } as Listed);
    const pointer = podTemplatePointer(object);
    const listed = (pointer ? this.addWorkload(object, pointer, at) : { object, id, at }) as Listed;
    addTo(this.byKind, id.kind, listed);
    let names = this.byName.get(id.namespace);
    if (!names) this.byName.set(id.namespace, (names = new Map()));
    addTo(names, id.name, listed);
  }

  /** The listed objects of a built-in kind. */
  all<T>(kind: string): readonly Listed<T>[] {
    return (this.byKind.get(kind) ?? []) as readonly unknown[] as readonly Listed<T>[];
  }

  find<T>(id: ObjectId): Listed<T> | undefined {
    const namesakes = this.byName.get(id.namespace)?.get(id.name);
    return namesakes?.find((listed) => listed.id.kind === id.kind) as Listed<T> | undefined;
  }

  findWorkload(id: ObjectId): Workload | undefined {
    const listed = this.find(id);
    return listed && 'podPointer' in listed ? (listed as Workload) : undefined;
  }

  podsIn(namespace: string | undefined): PodIndex {
    let index = this.podsByNamespace.get(namespace);
    if (!index) this.podsByNamespace.set(namespace, (index = new PodIndex()));
    return index;
  }

  private addWorkload(object: Data, pointer: Pointer, at: Cursor): Workload {
    const { id } = at.subject;
    const template = valueAt(object, pointer) as Seen<PodTemplateSpec> | null | undefined;
    const labels = !template || template.metadata === null ? null : template.metadata?.labels;
    const workload = { object, id, at, labels, pod: template?.spec ?? undefined, podPointer: [...pointer, 'spec'] };
    this.workloads.push(workload);
    if (id.kind !== 'PodTemplate') this.podsIn(id.namespace).add(workload);
    return workload;
  }
}
