import { withoutDefaults } from '../canonical';
import { codeOf, isLate } from '../expressions';
import { schemaAt, type KnownKind } from '../kinds/catalog';
import { asked } from '../kinds/info/asked';
import type { Scope } from '../relations/scope';
import type { Subject } from '../relations/subject';
import { isData, isWithin, mapValues, valueAt, type Data, type Pointer } from '../values/data';
import { groupBy } from '../values/group-by';
import { isService, type KubernetesObject } from '../values/objects';
import type { Entry } from './record';
import { Samples } from './samples';

/** Stands for a value that is chosen at deploy time. */
export const UNKNOWN = '(input)';

/** All that `dataLoss` and `immutable` can turn on. Pods and schemas are long, change often, and hold no data. */
function fieldsOf(object: KubernetesObject, info: KnownKind): Data {
  function copy(value: unknown, pointer: Pointer): unknown {
    if (isLate(value)) return UNKNOWN;
    if (pointer.at(-1) === 'openAPIV3Schema' || (info.podTemplate && isWithin(pointer, info.podTemplate)))
      return undefined;
    if (Array.isArray(value)) return value.map((item, index) => copy(item, [...pointer, index]));
    if (!isData(value)) return value;
    const pairs = Object.entries(value).map(([key, inner]) => [key, copy(inner, [...pointer, key])]);
    return Object.fromEntries(pairs.filter(([, inner]) => inner !== undefined));
  }
  const { apiVersion, kind, metadata, ...fields } = withoutDefaults(object, schemaAt(info, object.apiVersion));
  return copy(fields, []) as Data;
}

function replicasOf({ object, info }: Subject): Entry['replicas'] {
  const count = info.replicas && valueAt(object, info.replicas);
  if (isLate(count)) return UNKNOWN;
  return typeof count === 'number' && count > 1 ? count : undefined;
}

function fixedSelectorOf({ object, info }: Subject): Data | undefined {
  const labels = info.group === 'apps' && valueAt(object, ['spec', 'selector', 'matchLabels']);
  return isData(labels) ? mapValues(labels, (value) => (isLate(value) ? UNKNOWN : value)) : undefined;
}

const unlessEmpty = (names: readonly string[]): string[] | undefined =>
  names.length === 0 ? undefined : [...new Set(names)].sort();

export function renderedNameOf(subject: Subject, samples: Samples): string | undefined {
  const name = subject.renderedName && samples.nameUnder('', { ...subject, condition: undefined });
  return name && name !== subject.id.name ? String(name) : undefined;
}

/** Gives a function that makes the entry of one of these objects. */
export function entryMaker(
  { relations }: Pick<Scope, 'relations'>,
  samples = new Samples([], []),
): (subject: Subject) => Entry {
  const made = groupBy(
    relations.provided.flatMap(({ id, providers }) => providers.map((provider) => ({ id, provider }))),
    // The record has them by kind and name, in the namespace of the entry.
    ({ id, provider }) => id.namespace === provider.id.namespace && provider,
  );
  return (subject) => {
    const { id, info, protect } = subject;
    const object = info.dataLoss && subject.uses ? samples.byDefault(subject.object) : subject.object;
    const holds = asked(() => info.dataLoss?.(object, undefined));
    const others = protect || info.dataLoss ? samples.samplesFor(subject) : [];
    const services = relations.selects.to(subject).filter(({ from }) => isService(from.id));
    return {
      apiVersion: String(object.apiVersion),
      named: renderedNameOf(subject, samples),
      reruns:
        (isLate(subject.object.metadata.name) && id.kind === 'Job' && subject.declared?.metadata.name !== id.name) ||
        undefined,
      when: subject.condition && codeOf(subject.condition),
      off: samples.nameUnder('', subject) === null || undefined,
      namedWith:
        others.length === 0
          ? undefined
          : Object.fromEntries(others.map((each) => [each, samples.nameUnder(each, subject)])),
      protect: protect || undefined,
      holds,
      fields: info.dataLoss && fieldsOf(object, info),
      replicas: replicasOf(subject),
      makes: unlessEmpty((made.get(subject) ?? []).map((each) => `${each.id.kind}/${each.id.name}`)),
      behind: unlessEmpty(services.map(({ from }) => from.id.name)),
      selector: services.length > 0 ? fixedSelectorOf(subject) : undefined,
      ...id,
    };
  };
}
