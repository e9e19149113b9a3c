import { isReference } from '../intents/intent';
import { GATEWAY_API } from '../kinds/operators/gateway-api';
import { nameOf } from '../resolve/reader';
import type { Data, Pointer } from '../values/data';
import { backendOf, isOurBackend } from './backends';
import type { LowerContext, Lowering } from './context';
import { COMMON_FIELDS } from './metadata';
import { peerNamespace } from './selector';

// No built-in schema covers this kind, so its fields are checked here. Its defaults are spelled out too, for the
// reason that canonical spells out those of built-in kinds.
const OBJECT_REF = ['to', 'name', 'group', 'kind', 'namespace', 'port'];
const RULE = ['name', 'matches', 'filters', 'backendRefs', 'timeouts', 'retry', 'sessionPersistence'];
const MATCH = ['path', 'headers', 'queryParams', 'method'];

function each(
  given: unknown,
  prop: Pointer,
  context: LowerContext,
  lower: (item: unknown, prop: Pointer, context: LowerContext) => unknown,
): unknown[] | undefined {
  const items = context.list(given, prop).map((item, index) => lower(item, [...prop, index], context));
  return items.length > 0 ? items : undefined;
}

function parent(given: unknown, prop: Pointer, context: LowerContext): Data {
  const { to, ...fields } = isReference(given)
    ? { to: given }
    : context.fields(given, [...OBJECT_REF, 'sectionName'], prop);
  const gateway = to === undefined ? undefined : context.follow(to, ['Gateway'], prop);
  return {
    group: GATEWAY_API,
    kind: 'Gateway',
    name: gateway?.id.name,
    namespace: gateway && peerNamespace(gateway, prop, context),
    ...fields,
  };
}

function backend(given: unknown, prop: Pointer, context: LowerContext): Data {
  const { to, ...fields }: Data = isReference(given)
    ? { to: given }
    : context.fields(given, [...OBJECT_REF, 'weight', 'filters'], prop);
  const found = isOurBackend(given) ? backendOf(to, fields.port, 'anywhere', prop, context) : undefined;
  if (found && found.portNumber === undefined) {
    context.fail(
      'reference/no-port',
      prop,
      `A route needs the number of the port of ${nameOf(found.id)}.`,
      'Give `port` as a number.',
    );
  }
  const service = found && {
    name: found.id.name,
    namespace: peerNamespace(found, prop, context),
    port: found.portNumber,
  };
  return { group: '', kind: 'Service', weight: 1, ...fields, ...service };
}

function valueMatch(given: unknown, prop: Pointer, context: LowerContext): Data {
  return { type: 'Exact', ...context.fields(given, ['type', 'name', 'value'], prop) };
}

function match(given: unknown, prop: Pointer, context: LowerContext): Data {
  const { path, headers, queryParams, method } = context.fields(given, MATCH, prop);
  return {
    path: {
      type: 'PathPrefix',
      value: '/',
      ...(typeof path === 'string' ? { value: path } : context.fields(path, ['type', 'value'], [...prop, 'path'])),
    },
    headers: each(headers, [...prop, 'headers'], context, valueMatch),
    queryParams: each(queryParams, [...prop, 'queryParams'], context, valueMatch),
    method,
  };
}

function rule(given: unknown, prop: Pointer, context: LowerContext): Data {
  const fields = context.fields(given, RULE, prop);
  return {
    ...fields,
    matches: each(fields.matches, [...prop, 'matches'], context, match) ?? [match({}, prop, context)],
    backendRefs: each(fields.backendRefs, [...prop, 'backendRefs'], context, backend),
  };
}

export const lowerHttpRoute: Lowering = (props, context) => {
  const { parentRefs, hostnames, rules } = context.fields(
    props,
    [...COMMON_FIELDS, 'parentRefs', 'hostnames', 'rules'],
    [],
  );
  return {
    spec: {
      parentRefs: each(parentRefs, ['parentRefs'], context, parent),
      hostnames: each(hostnames, ['hostnames'], context, (hostname) => hostname),
      rules: each(rules, ['rules'], context, rule),
    },
  };
};
