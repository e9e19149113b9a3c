/**
 * The provider demands that the server return each configured value unchanged, and on an update it sends back, by list
 * index, every live value that neither the old nor the new configuration mentions. A computed field is exempt from both
 * while its own configuration changes, at the price of drift detection. So each is computed only where it has to be.
 */
import type { Pointer } from '@kubeloom/core';
import {
  asData,
  asList,
  isLate,
  isOptional,
  spreadIn,
  typeAt,
  type Data,
  type Scope,
  type Subject,
} from '@kubeloom/core/internal';
import { mayHave } from './cases';
import { computedForSchema } from './computed-for-schema';
import { isFreeForm, pathOf } from './field-paths';
import { isKind, isOfGatewayApi } from './kinds';
import { steadyField, type LateField } from './late-fields';
import { editedFields, injectedFields } from './shared-fields';

/** The provider's defaults, which any list replaces. */
export const DEFAULT_COMPUTED = ['metadata.labels', 'metadata.annotations'];

/** Whether the server fills in parts of this Service that it would not give a plain ClusterIP one. */
function hasAllocatedFields(subject: Subject): boolean {
  if (!isKind(subject, 'Service')) return false;
  const { type, sessionAffinity, externalIPs, ipFamilyPolicy, ports } = asData(subject.object.spec);
  const usual = [
    [type, 'ClusterIP'],
    [sessionAffinity, 'None'],
    [externalIPs, undefined],
    [ipFamilyPolicy, 'SingleStack'],
  ];
  // Ports that vary cannot let go of the node ports that an earlier type gave them.
  const hasLatePorts = isLate(ports) || asList(ports).some(isLate);
  return hasLatePorts || isLate(subject.object.spec) || usual.some(([value, plain]) => (value ?? plain) !== plain);
}

const ALLOCATED_FIELDS = [
  'allocateLoadBalancerNodePorts',
  'clusterIP',
  'clusterIPs',
  'externalTrafficPolicy',
  'healthCheckNodePort',
  'internalTrafficPolicy',
  'ipFamilies',
  'ipFamilyPolicy',
  'sessionAffinityConfig',
];

/** A null would override a field that comes and goes. */
const unset = (names: readonly string[], given: Data): Data =>
  spreadIn(given)
    ? {}
    : Object.fromEntries(names.filter((name) => !isOptional(given[name])).map((name) => [name, null]));

/**
 * Mentions, as nulls that are never sent, what the server allocates to such a Service. The provider then lets go of those
 * values when it becomes a plain ClusterIP Service, whose `spec` need not be computed.
 */
export function withAllocatedFields(subject: Subject, tree: Data): Data {
  if (!hasAllocatedFields(subject) || isLate(subject.object.spec)) return tree;
  const given = asData(subject.object.spec);
  const spec: Data = { ...unset(ALLOCATED_FIELDS, given), ...asData(tree.spec) };
  const ports = asList(given.ports);
  if (ports.length > 0 && !ports.some(isLate))
    spec.ports = asList(spec.ports).map((port, index) => ({
      ...unset(['nodePort'], asData(ports[index])),
      ...asData(port),
    }));
  return { ...tree, spec };
}

function computedForKind(subject: Subject, scope: Scope): Pointer[] {
  const { info, podTemplate } = subject;
  // Otherwise the count seen at plan time is sent, and undoes any scaling since.
  if (scope.relations.scales.to(subject).length > 0 || hasAllocatedFields(subject)) return [['spec']];
  // Admission adds tolerations, requests and pull secrets.
  if (isKind(subject, 'Pod')) return [['spec']];
  if (isKind(subject, 'Namespace')) return mayHave(subject, ['spec', 'finalizers']) ? [['spec', 'finalizers']] : [];
  if (info.builtIn && podTemplate) {
    // `kubectl rollout restart` writes the one, and the server the other.
    if (info.rolls) return [[...podTemplate.pointer, 'metadata', 'annotations']];
    return isKind(subject, 'Job') ? [[...podTemplate.pointer, 'metadata', 'labels']] : [];
  }
  // These lists hold unions whose members have defaults, which is worth knowing when there is no schema to say so.
  if (!isOfGatewayApi(subject)) return [];
  return ['rules', 'listeners'].map((list) => ['spec', list]).filter((pointer) => mayHave(subject, pointer));
}

/** The provider can compute a map or a free-form field only whole. */
function computable({ schema }: Subject, pointer: Pointer): Pointer {
  if (pointer[0] === 'metadata') return pointer.slice(0, 2);
  const end = pointer.findIndex((step, index) => {
    const holder = typeAt(schema, pointer.slice(0, index));
    return holder?.is === 'map' || (index > 0 && isFreeForm(holder)) || !/^(?:[A-Za-z_][\w-]*|\d+)$/.test(`${step}`);
  });
  return end < 0 ? pointer : pointer.slice(0, end);
}

function computedForOthers(subject: Subject, scope: Scope): Pointer[] {
  // What was injected into one item would be copied to whichever item takes its place.
  const injected = injectedFields(subject).map((pointer) => {
    const item = pointer.findIndex((step) => typeof step === 'number');
    return item < 0 ? pointer : pointer.slice(0, item);
  });
  // Admission and controllers add finalizers of their own to ours.
  const finalizers = subject.object.metadata.finalizers ? [['metadata', 'finalizers']] : [];
  return [...injected, ...editedFields(subject, scope), ...finalizers].map((pointer) => computable(subject, pointer));
}

/**
 * A late value may turn out to be one that the server drops or rewrites, and the provider plans one that is still unknown
 * as the live value unless the old configuration had the field. Computing what holds it covers both.
 */
function computedForLate({ is, pointer, map, field }: LateField): Pointer | undefined {
  // To add or remove a canonical item is like any edit of the model.
  if (is === 'list') return undefined;
  if (map) return map;
  if (!field) return pointer.slice(0, 1);
  if (is === 'open') return pointer;
  // A list's items are always kept, and a late name replaces the object.
  if (typeof pointer.at(-1) === 'number' || pointer[0] === 'metadata') return undefined;
  // Drift in a whole container or workload is worth more than the rare apply that has to be run twice.
  if (pointer.at(-1) === 'image' || pointer.at(-1) === 'imagePullPolicy') return undefined;
  if (pointer.length <= 2) return field.dropsZero ? pointer : undefined;
  return pointer.slice(0, -1);
}

function isInside(path: string, outer: string): boolean {
  return path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`);
}

/** The value of `computed_fields`, or nothing where the provider's defaults will do. */
export function computedFieldsOf(
  subject: Subject,
  scope: Scope,
  late: readonly LateField[],
  own: readonly string[] = [],
): string[] | undefined {
  const pointers = [
    ...computedForKind(subject, scope),
    ...late.map(computedForLate).filter((pointer) => pointer !== undefined),
    ...computedForOthers(subject, scope),
    ...computedForSchema(subject),
  ]
    .map((pointer) => steadyField(subject, pointer))
    .filter((pointer) => pointer.length > 0);
  const paths = [...new Set([...DEFAULT_COMPUTED, ...pointers.map(pathOf), ...own])];
  if (paths.length === DEFAULT_COMPUTED.length) return undefined;
  return paths.filter(
    (path, index) => index < DEFAULT_COMPUTED.length || !paths.some((outer) => isInside(path, outer)),
  );
}
