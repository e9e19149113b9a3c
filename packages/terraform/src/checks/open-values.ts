// What `kubernetes_manifest` can carry for some values of an input and not for others.
import { isOptional, valueAt, type Subject, type ValueType } from '@kubeloom/core/internal';
import { isOfGatewayApi } from '../plan/kinds';
import { lateFieldsOf, type LateField } from '../plan/late-fields';
import { USE_KUBECTL, type Context } from './context';
import { holdsFreeForm } from './custom-shapes';

/** Whether the type, or any inside it, passes the test. */
function holds(type: ValueType, test: (type: ValueType) => boolean): boolean {
  if (test(type)) return true;
  if (type.is === 'struct') return [...type.fields.values()].some((field) => holds(field.type, test));
  return (type.is === 'list' && holds(type.item, test)) || (type.is === 'map' && holds(type.value, test));
}

const keepsUnknown = (type: ValueType): boolean => type.is === 'struct' && type.keepsUnknown === true;
const isMapOfObjects = (type: ValueType): boolean =>
  type.is === 'map' && holds(type.value, ({ is }) => is === 'struct' || is === 'map');

function obstacleOf(subject: Subject, { is, pointer, type, map }: LateField): string | undefined {
  const { info, object } = subject;
  if (is === 'scalar') return undefined;
  if (is === 'open' && type?.is === 'struct' && pointer.length === 1 && isOptional(valueAt(object, pointer)))
    return 'would keep this field when it is no longer set';
  if (pointer[0] === 'metadata') return undefined;
  if (info.builtIn)
    return is === 'open' && info.kind === 'CustomResourceDefinition' && pointer.includes('versions')
      ? 'fails on some schemas'
      : undefined;
  // The Gateway API has nothing of the sort.
  if (!type && isOfGatewayApi(subject)) return undefined;
  if (!type) return is === 'open' ? 'fails on some lists and objects, and there is no schema to tell which' : undefined;
  if (is === 'list')
    return type.is !== 'any' && holdsFreeForm(type)
      ? 'crashes on some lengths of a list with free-form fields'
      : undefined;
  if (holdsFreeForm(type) || holds(type, keepsUnknown))
    return 'fails on some values of a free-form field, or drops them';
  const isInMap = map !== undefined && holds(type, ({ is }) => is === 'struct' || is === 'map');
  return isInMap || holds(type, isMapOfObjects) ? 'drops an empty object inside a map' : undefined;
}

export function checkOpenValues({ items, scope, report }: Context): void {
  for (const { subject, settings, special } of items) {
    if (settings.type !== 'kubernetes_manifest' || !special) continue;
    for (const late of lateFieldsOf(subject, scope)) {
      const obstacle = obstacleOf(subject, late);
      if (!obstacle) continue;
      report('cdktf/unsupported-shape', {
        subject,
        pointer: late.pointer,
        message: `What this field holds is chosen at deploy time, and kubernetes_manifest ${obstacle}.`,
        fix: `To apply any value as it is, ${USE_KUBECTL}.`,
      });
    }
  }
}
