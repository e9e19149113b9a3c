import { didYouMean, idKey, titleOf, type FieldOrigin, type Subject } from '@kubeloom/core/internal';
import { UsageError } from '../terminal/errors';
import { nameOf } from '../input/identity';
import { someOf } from '../terminal/words';

/** kubectl's short names. */
const SHORT_KINDS = new Map(
  Object.entries({
    cj: 'cronjob',
    cm: 'configmap',
    deploy: 'deployment',
    ds: 'daemonset',
    hpa: 'horizontalpodautoscaler',
    ing: 'ingress',
    netpol: 'networkpolicy',
    ns: 'namespace',
    pdb: 'poddisruptionbudget',
    po: 'pod',
    pvc: 'persistentvolumeclaim',
    sa: 'serviceaccount',
    sts: 'statefulset',
    svc: 'service',
  }),
);

/** @param key - `Kind/name` or `Kind/namespace/name`, with the kind in any case. */
export function findSubject(subjects: readonly Subject[], key: string, preferredNamespace?: string): Subject {
  const [given = '', ...rest] = key.split('/');
  const [name, namespace, extra] = rest.reverse();
  if (!given || !name || extra !== undefined)
    throw new UsageError(`"${key}" does not name an object.`, [
      'Fix: Write KIND/NAME or KIND/NAMESPACE/NAME, such as Deployment/web.',
    ]);
  const kind = SHORT_KINDS.get(given.toLowerCase()) ?? given.toLowerCase();
  const found = subjects.filter(
    ({ id, object }) =>
      id.kind.toLowerCase() === kind &&
      (id.name === name || nameOf(object) === name) &&
      (namespace === undefined || (id.namespace ?? '') === namespace),
  );
  if (found.length === 0) {
    const titles = subjects.map(({ id }) => (namespace === undefined ? titleOf(id) : idKey(id)));
    throw new UsageError(`The input has no ${key}.`, [
      `Fix: ${didYouMean(key, titles)}It has ${someOf(titles, 12) || 'no objects'}.`,
    ]);
  }
  // Of two kinds with one name, as Knative's Service and the built-in one are, the first listed is taken.
  const chosen =
    new Set(found.map(({ id }) => id.namespace)).size === 1
      ? found[0]
      : found.find(({ id }) => id.namespace === preferredNamespace && id.namespace);
  if (chosen) return chosen;
  throw new UsageError(`Several namespaces have a ${key}.`, [
    `Fix: Name one of ${someOf(found.map(({ id }) => idKey(id)))}.`,
  ]);
}

/** `containers[main].image` and `containers.main.image` are the same. */
const stepsOf = (path: string): string =>
  `.${path
    .split(/[.[\]'"]+/)
    .filter(Boolean)
    .join('.')}.`;

/** The fields at or under `field`, which may start at the object, at its pod, or failing those anywhere. */
export function findFields<T extends FieldOrigin>(origins: readonly T[], field: string, podPointer: string): T[] {
  const wanted = stepsOf(field);
  const spellings = ({ path, pointer }: FieldOrigin): string[] => {
    const full = pointer.join('.');
    return [path, full, ...(full.startsWith(podPointer) ? [podPointer + path, full.slice(podPointer.length)] : [])].map(
      stepsOf,
    );
  };
  const tests = [
    (spelling: string) => spelling.startsWith(wanted),
    (spelling: string) => spelling.includes(wanted),
    // A label or an annotation, without its prefix.
    (spelling: string) => spelling.replaceAll('/', '.').includes(wanted.replaceAll('/', '.')),
  ];
  for (const test of tests) {
    const found = origins.filter((origin) => spellings(origin).some(test));
    if (found.length > 0) return found;
  }
  const names = new Set(origins.flatMap(({ path, pointer }) => [path, ...pointer.map(String)]));
  throw new UsageError(`Nothing sets ${field} on this object.`, [
    `Fix: ${didYouMean(field, names)}To see all the fields that are set, name none.`,
  ]);
}
