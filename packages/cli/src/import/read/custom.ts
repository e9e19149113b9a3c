import type { Definition, KubernetesObject } from '@kubeloom/core';
import { asData, asList, customSchemas, groupOf, isDefinition, type KindSchema } from '@kubeloom/core/internal';
import type { NamedKind } from '@kubeloom/crds/internal';
import { KINDS } from '../code/names';

const HTTP_ROUTE = 'gateway.networking.k8s.io/v1 HTTPRoute';
const ROUTE_FIELDS = ['parentRefs', 'hostnames', 'rules'];
const RULE_FIELDS = ['name', 'matches', 'filters', 'backendRefs', 'timeouts'];

export const defines =
  ({ apiVersion, kind }: { readonly apiVersion?: unknown; readonly kind?: unknown }) =>
  (definition: Definition): boolean =>
    definition.kind === kind && definition.group === groupOf(String(apiVersion));

export function customSchemaOf(
  object: KubernetesObject,
  definitions: readonly Definition[] = [],
): KindSchema | undefined {
  const definition = definitions.find(defines(object));
  const schemas = isDefinition(definition) ? customSchemas(definition) : [];
  return schemas.find(({ apiVersion }) => apiVersion === object.apiVersion);
}

/** The function that makes an object of a custom kind: core's own for a route that it can say, or else a generated one. */
export function functionFor(object: KubernetesObject, kinds: readonly NamedKind[] = []): string | undefined {
  if (isPlainRoute(object)) return 'httpRoute';
  const named = kinds.find(({ crd }) => defines(object)(crd));
  const version = object.apiVersion.split('/')[1] ?? '';
  const index = named?.versions.findIndex(({ name }) => name === version) ?? -1;
  if (!named || index < 0 || (index > 0 && version.includes('-'))) return undefined;
  return [KINDS, named.functionName, ...(index > 0 ? [version] : [])].join('.');
}

function isPlainRoute({ apiVersion, kind, metadata, spec, ...others }: KubernetesObject): boolean {
  const hasOnly = (value: unknown, fields: readonly string[]): boolean =>
    Object.keys(asData(value)).every((field) => fields.includes(field));
  return (
    `${apiVersion} ${kind}` === HTTP_ROUTE &&
    hasOnly(others, []) &&
    hasOnly(spec, ROUTE_FIELDS) &&
    asList(asData(spec).rules).every((rule) => hasOnly(rule, RULE_FIELDS))
  );
}
