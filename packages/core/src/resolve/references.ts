import { titleOf } from '../diagnostics/title';
import { holdsInput } from '../expressions';
import type { ReferenceData } from '../intents/intent';
import type { Pointer } from '../values/data';
import type { ObjectId } from '../values/objects';
import type { Directory } from './directory';
import { isIdentityText } from './identity';
import type { Reader } from './reader';
import type { Problem, Report } from './types';

export type Place = Pick<Problem, 'prop' | 'pointer'>;

/** Nothing but a pod's field follows from the name of one of these. */
const NAMED_BY_INPUT = [
  'ConfigMap',
  'Secret',
  'ServiceAccount',
  'PersistentVolumeClaim',
  'PriorityClass',
  'RuntimeClass',
];

export function isWellFormed({ kind, name, namespace, existing }: ReferenceData, prop: Pointer, read: Reader): boolean {
  if (existing) {
    const { keys, ports } = read.fields(existing, ['namespace', 'keys', 'selector', 'ports'], prop);
    read.list(keys, [...prop, 'keys']);
    if (!Array.isArray(ports)) read.map(ports, [...prop, 'ports']);
  }
  return (
    isIdentityText(kind, 'kind of a reference', prop, read) &&
    ((existing && holdsInput(name) && NAMED_BY_INPUT.includes(kind)) ||
      isIdentityText(name, 'name of a reference', prop, read)) &&
    (namespace === undefined || isIdentityText(namespace, 'namespace of a reference', prop, read))
  );
}

export function inNamespace(namespace: string | undefined): string {
  return namespace === undefined ? 'in no namespace' : `in namespace "${namespace}"`;
}

export function reportMissing(id: ObjectId, directory: Directory, place: Place, report: Report): void {
  const namesake = directory.namesakesOf(id).find((node) => node.id.group === id.group)?.id;
  const stranger = directory.namesakesOf(id).find((node) => node.id.group !== id.group);
  const hint = namesake
    ? `The one that is listed is ${inNamespace(namesake.namespace)}. `
    : stranger
      ? `The one that is listed is of the API group "${stranger.info.group}". `
      : directory.namesOfKind(id).didYouMean(id.name);
  const where = id.namespace === undefined ? '' : ` ${inNamespace(id.namespace)}`;
  report({
    code: 'reference/missing',
    ...place,
    message: `${titleOf(id)}${where} is neither listed in the bundle nor \`existing\`.`,
    fix: `${hint}List it among the bundle's items or, if it is owned elsewhere, refer to it with \`existing\`.`,
  });
  // Said once here; the checks need not say it again.
  directory.assume(id);
}
