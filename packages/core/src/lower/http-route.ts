import { isReference } from '../intents/intent';
import { GATEWAY_API } from '../resolve/identity';
import { nameOf } from '../resolve/reader';
import type { Data, Pointer } from '../values/data';
import { backendOf, isOurBackend } from './backends';
import type { Context, Lowering } from './context';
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
  at: Context,
  lower: (item: unknown, prop: Pointer, at: Context) => unknown,
): unknown[] | undefined {
  const items = at.list(given, prop).map((item, index) => lower(item, [...prop, index], at));
  return items.length > 0 ? items : undefined;
}

function parent(given: unknown, prop: Pointer, at: Context): Data {
  const { to, ...fields } = isReference(given) ? { to: given } : at.fields(given, [...OBJECT_REF, 'sectionName'], prop);
  const gateway = to === undefined ? undefined : at.follow(to, ['Gateway'], prop);
  return {
    group: GATEWAY_API,
    kind: 'Gateway',
    name: gateway?.id.name,
    namespace: gateway && peerNamespace(gateway, prop, at),
    ...fields,
  };
}

function backend(given: unknown, prop: Pointer, at: Context): Data {
  const { to, ...fields }: Data = isReference(given)
    ? { to: given }
    : at.fields(given, [...OBJECT_REF, 'weight', 'filters'], prop);
  const found = isOurBackend(given) ? backendOf(to, fields.port, 'anywhere', prop, at) : undefined;
  if (found && found.portNumber === undefined) {
    at.fail(
      'reference/no-port',
      prop,
      `A route needs the number of the port of ${nameOf(found.id)}.`,
      'Give `port` as a number.',
    );
  }
  const service = found && { name: found.id.name, namespace: peerNamespace(found, prop, at), port: found.portNumber };
  return { group: '', kind: 'Service', weight: 1, ...fields, ...service };
}

function valueMatch(given: unknown, prop: Pointer, at: Context): Data {
  return { type: 'Exact', ...at.fields(given, ['type', 'name', 'value'], prop) };
}

function match(given: unknown, prop: Pointer, at: Context): Data {
  const { path, headers, queryParams, method } = at.fields(given, MATCH, prop);
  return {
    path: {
      type: 'PathPrefix',
      value: '/',
      ...(typeof path === 'string' ? { value: path } : at.fields(path, ['type', 'value'], [...prop, 'path'])),
    },
    headers: each(headers, [...prop, 'headers'], at, valueMatch),
    queryParams: each(queryParams, [...prop, 'queryParams'], at, valueMatch),
    method,
  };
}

function rule(given: unknown, prop: Pointer, at: Context): Data {
  const fields = at.fields(given, RULE, prop);
  return {
    ...fields,
    matches: each(fields.matches, [...prop, 'matches'], at, match) ?? [match({}, prop, at)],
    backendRefs: each(fields.backendRefs, [...prop, 'backendRefs'], at, backend),
  };
}

export const lowerHttpRoute: Lowering = (props, at) => {
  const { parentRefs, hostnames, rules } = at.fields(props, [...COMMON_FIELDS, 'parentRefs', 'hostnames', 'rules'], []);
  return {
    spec: {
      parentRefs: each(parentRefs, ['parentRefs'], at, parent),
      hostnames: each(hostnames, ['hostnames'], at, (hostname) => hostname),
      rules: each(rules, ['rules'], at, rule),
    },
  };
};
