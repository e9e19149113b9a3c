// No built-in schema covers this kind, so each of its fields is listed here.
import { isTextual } from '../../expressions';
import { isReference } from '../../intents/intent';
import type * as Public from '../../intents/types/routes';
import { INTENT } from './common';
import { anyList, itemsOf, struct, unchecked, type Parsed, type Parser, type TableOf } from './parsers';

const OBJECT_REF = {
  to: unchecked,
  name: unchecked,
  group: unchecked,
  kind: unchecked,
  namespace: unchecked,
  port: unchecked,
} satisfies TableOf<Public.RouteObjectRef & Public.BackendPort>;

/** A reference alone is short for `{ to }`. */
function orReference<T>(parse: Parser<T>): Parser<T> {
  return (value, prop, read) => parse(isReference(value) ? { to: value } : value, prop, read);
}

const parent = orReference(struct({ ...OBJECT_REF, sectionName: unchecked }));
const backend = orReference(struct({ ...OBJECT_REF, weight: unchecked, filters: unchecked }));
const valueMatch = struct({
  type: unchecked,
  name: unchecked,
  value: unchecked,
} satisfies TableOf<Public.RouteValueMatch>);
const pathMatch = struct({ type: unchecked, value: unchecked });

const match = struct({
  path: (value, prop, read) => pathMatch(isTextual(value) ? { value } : value, prop, read),
  headers: itemsOf(valueMatch, true),
  queryParams: itemsOf(valueMatch, true),
  method: unchecked,
} satisfies TableOf<Public.RouteMatch>);

const rule = struct({
  ...({
    name: unchecked,
    matches: itemsOf(match, true),
    filters: unchecked,
    backendRefs: itemsOf(backend, true),
    timeouts: unchecked,
  } satisfies TableOf<Public.RouteRule>),
  // The experimental channel has these, so they are passed on, though they have no types.
  retry: unchecked,
  sessionPersistence: unchecked,
});

export const parseHttpRoute = struct({
  ...INTENT,
  parentRefs: itemsOf(parent, true),
  hostnames: anyList,
  rules: itemsOf(rule, true),
} satisfies TableOf<Public.HttpRouteFields>);

export type RouteParentProps = Parsed<typeof parent>;
export type RouteBackendProps = Parsed<typeof backend>;
export type RouteMatchProps = Parsed<typeof match>;
export type RouteRuleProps = Parsed<typeof rule>;
