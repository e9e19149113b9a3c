import { titleOf } from '../diagnostics/title';
import { didYouMean } from '../diagnostics/wording';
import type { Subject } from '../relations/subject';
import { qualifiedKind, type KubernetesObject } from '../values/objects';
import type { Compiled } from './types';

/** `Compiled.get`. It is made apart from `build`, whose every intermediate result a closure there would keep in memory. */
export function objectGetter(subjects: readonly Subject[], objects: readonly KubernetesObject[]): Compiled['get'] {
  return ((kind, name, namespace) =>
    objects[subjects.indexOf(subjectOf(subjects, kind, name, namespace))]) as Compiled['get'];
}

function subjectOf(subjects: readonly Subject[], kind: string, name: string, namespace: string | undefined): Subject {
  const ofKind = subjects.filter(
    ({ id, info }) =>
      (id.kind === kind || qualifiedKind(info) === kind) && (namespace === undefined || id.namespace === namespace),
  );
  const declared = ofKind.filter(({ id }) => id.name === name);
  const named = declared.length > 0 ? declared : ofKind.filter(({ object }) => object.metadata.name === name);
  const builtIn = named.filter(({ info }) => info.builtIn);
  const [found, other] = builtIn.length > 0 ? builtIn : named;
  const title = titleOf({ kind, name });
  if (found && other && found.id.group !== other.id.group)
    throw new Error(`More than one API group has a ${title}. Give the kind as '${qualifiedKind(found.id)}'.`);
  if (other) throw new Error(`More than one namespace has a ${title}. Pass the namespace as the third argument.`);
  if (found) return found;
  const where = namespace === undefined ? '' : ` in namespace "${namespace}"`;
  const names = ofKind.map(({ id }) => id.name);
  throw new Error(`The bundle has no ${title}${where}. ${didYouMean(String(name), names)}`.trim());
}
