import { asData, asList, getOwn, isWithin, type Data, type Pointer } from '../values/data';

/** Fields whose keys are the user's own words, in props or in final objects. */
const MAPS = new Set<unknown>([
  'containers',
  'initContainers',
  'env',
  'ports',
  'mounts',
  'volumes',
  'volumeClaimTemplates',
  'sidecars',
  'spread',
  'paths',
  'labels',
  'annotations',
  'matchLabels',
  'nodeSelector',
  'data',
  'stringData',
  'binaryData',
  'commonLabels',
]);
const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

/** A list item's own name, which stays the same when the list is reordered. */
export function itemKey(item: unknown, index: number): string | number {
  const { mountPath, name, metadata } = asData(item);
  const key = mountPath ?? name ?? asData(metadata).name;
  return typeof key === 'string' && key !== '' ? key : index;
}

/**
 * A field as users read it, such as `containers[main].env[X]`. It is for display only: code passes pointers.
 * @param podSpec - Where the object keeps its pods' spec, from which the fields of that spec start.
 */
export function formatPath(pointer: Pointer, object: Data = {}, podSpec?: Pointer): string {
  const start = podSpec && pointer.length > podSpec.length && isWithin(pointer, podSpec) ? podSpec.length : 0;

  let value: unknown = object;
  let path = '';
  let keyed = false;
  pointer.forEach((step, index) => {
    value = typeof step === 'number' ? asList(value)[step] : getOwn(asData(value), step);
    if (index < start) return;
    if (typeof step === 'number') path += `[${itemKey(value, step)}]`;
    else if (keyed || !IDENTIFIER.test(step)) path += `[${step}]`;
    else path += path === '' ? step : `.${step}`;
    keyed = !keyed && MAPS.has(step);
  });
  return path;
}
