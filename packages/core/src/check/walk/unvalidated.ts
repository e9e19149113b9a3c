import { asData, asList, valueAt, type Data, type Pointer } from '../../values/data';
import { codes, type Code } from '../../diagnostics/check-codes';
import type { Scope } from '../../relations/scope';
import type { Subject } from '../../relations/subject';
import { isOn } from './gates';

/** The server raises these while it decodes, so they hold everywhere. */
const DECODING: ReadonlySet<Code> = new Set<Code>([
  'schema/unknown-field',
  'schema/wrong-type',
  'value/invalid-quantity',
  'value/not-data',
]);

/** Places that the server does not validate, with what a fault there comes to: `undefined` when nothing reads it. */
const PLACES: readonly (readonly [RegExp, Code | undefined])[] = [
  [/^\w+\..*\.metadata\.(ownerReferences|managedFields)\./, undefined],
  [/\.(restartPolicyRules|stopSignal|fileKeyRef|clusterTrustBundle|podCertificate)(\.|$)/, undefined],
  [/^StatefulSet\.spec\.template\.spec\.(hostname|subdomain)$/, undefined],

  [/^StatefulSet\.spec\.volumeClaimTemplates\.\d+\.metadata\./, 'pod/cannot-be-created'],
  [/^CronJob\.spec\.jobTemplate\.metadata\./, 'pod/cannot-be-created'],
  [/^HorizontalPodAutoscaler\..*\.metric\.selector\./, 'autoscale/invalid-selector'],
];

/** For each kind, the fields that default to a sibling. */
const DEFAULTS_TO = new Map([
  ['Service targetPort', 'port'],
  ['Pod requests', 'limits'],
  ['LimitRange default', 'max'],
  ['LimitRange defaultRequest', 'default'],
]);

/** The code for a fault that the server refuses in most places, now that it is at `pointer`. */
export function codeAt(
  code: Code,
  { id, object, podTemplate }: Subject,
  pointer: Pointer,
  scope: Scope,
): Code | undefined {
  if (isDefaultedCopy(pointer, object)) return undefined;
  if (DECODING.has(code)) return code;
  if (id.kind === 'PersistentVolumeClaim' && pointer[1] === 'dataSourceRef' && crossesNamespaces(object))
    return undefined;
  const volumes = pointer.indexOf('volumes');
  const volume = asData(volumes >= 0 && valueAt(object, pointer.slice(0, volumes + 2)));
  if (isClaimTemplate(volume.name, object)) return undefined;
  // The server drops an image volume while its feature gate is off.
  if (
    !isOn('ImageVolume', scope) &&
    (volume.image !== undefined || isInDroppedMount(pointer, object, podTemplate?.spec))
  )
    return undefined;
  const path = `${id.kind}.${pointer.join('.')}`;
  const place = PLACES.find(([pattern]) => pattern.test(path));
  return place ? place[1] : code;
}

/** An operator may complete or reshape a template before it makes pods, so the shape is its definition's to judge. */
export function codeInRawTemplate(code: Code): Code | undefined {
  if (code.startsWith('schema/')) return undefined;
  return codes[code].severity === 'error' ? 'pod/invalid-template' : code;
}

/** The mounts of an image volume are dropped with it. */
function isInDroppedMount(pointer: Pointer, object: Data, pod: Data = {}): boolean {
  const mounts = pointer.indexOf('volumeMounts');
  const name = mounts >= 0 ? valueAt(object, [...pointer.slice(0, mounts + 2), 'name']) : undefined;
  const volumes = name === undefined ? [] : asList(pod.volumes).map(asData);
  return volumes.some((volume) => volume.name === name && volume.image !== undefined);
}

/** A StatefulSet's claim template takes the place of the volume of its name. */
export function isClaimTemplate(name: unknown, object: Data): boolean {
  const templates = asList(valueAt(object, ['spec', 'volumeClaimTemplates']));
  return name !== undefined && templates.some((template) => valueAt(template, ['metadata', 'name']) === name);
}

/** While its feature gate is off, the server drops such a source whole. */
function crossesNamespaces(claim: Data): boolean {
  return valueAt(claim, ['spec', 'dataSourceRef', 'namespace']) !== undefined;
}

/** The canonical form writes defaults out, so a bad value is met again in the field that defaults to it. */
function isDefaultedCopy(pointer: Pointer, object: Data): boolean {
  const source = pointer.map((step) => DEFAULTS_TO.get(`${String(object.kind)} ${step}`) ?? step);
  if (source.every((step, depth) => step === pointer[depth])) return false;
  const value = valueAt(object, source);
  return value !== undefined && Object.is(value, valueAt(object, pointer));
}
