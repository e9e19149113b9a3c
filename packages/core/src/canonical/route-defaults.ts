import { GATEWAY_API } from '../kinds/operators/gateway-api';
import { isData, type Data } from '../values/data';
import { groupOf, type KubernetesObject } from '../values/objects';

/** A list of one holds the defaults of each item. */
type Defaults = { readonly [field: string]: string | number | Defaults | readonly [Defaults] };

const VALUE_MATCH = [{ type: 'Exact' }] as const;

/** What `httpRoute` spells out, as the Gateway API's definition would fill it in. */
const HTTP_ROUTE: Defaults = {
  parentRefs: [{ group: GATEWAY_API, kind: 'Gateway' }],
  rules: [
    {
      matches: [{ path: { type: 'PathPrefix', value: '/' }, headers: VALUE_MATCH, queryParams: VALUE_MATCH }],
      backendRefs: [{ group: '', kind: 'Service', weight: 1 }],
    },
  ],
};

const isEmpty = (value: unknown): boolean => isData(value) && Object.keys(value).length === 0;

function without(given: unknown, defaults: Defaults[string] | undefined): unknown {
  if (Array.isArray(given) && Array.isArray(defaults)) return given.map((item) => without(item, defaults[0]));
  if (!isData(given) || !isData(defaults)) return given;
  const usual = new Map(Object.entries(defaults));
  const kept = Object.entries(given).flatMap(([key, value]) => {
    const rest = without(value, usual.get(key));
    const matchesAll = key === 'matches' && Array.isArray(rest) && rest.length === 1 && isEmpty(rest[0]);
    return value === usual.get(key) || (key === 'path' && isEmpty(rest)) || matchesAll ? [] : [[key, rest]];
  });
  return Object.fromEntries(kept) as Data;
}

/** An HTTPRoute is the one custom kind whose defaults are known with no definition. Any other object stays as it is. */
export function withoutRouteDefaults(object: KubernetesObject): KubernetesObject {
  const isRoute = object.kind === 'HTTPRoute' && groupOf(String(object.apiVersion)) === GATEWAY_API;
  return isRoute && isData(object.spec) ? { ...object, spec: without(object.spec, HTTP_ROUTE) } : object;
}
