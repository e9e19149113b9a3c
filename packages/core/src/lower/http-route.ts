// The defaults of the Gateway API are spelled out, for the reason that canonical spells out those of built-in kinds.
import { titleOf } from '../diagnostics/title';
import { GATEWAY_API } from '../kinds/operators/gateway-api';
import type { Data } from '../values/data';
import { backendOf } from './backends';
import type { LowerContext } from './context';
import { lowering } from './lowering';
import { parseHttpRoute } from './props/http-route';
import type { RouteBackendProps, RouteMatchProps, RouteParentProps, RouteRuleProps } from './props/http-route';
import { peerNamespace } from './selector';

const EVERY_PATH = { type: 'PathPrefix', value: '/' };

const unlessEmpty = <T>(items: readonly T[]): readonly T[] | undefined => (items.length > 0 ? items : undefined);

// A parent or backend whose reference has been refused is left out, so that the checks do not report it again.

function parent({ to, prop, ...given }: RouteParentProps, context: LowerContext): Data[] {
  const gateway = to === undefined ? undefined : context.follow(to, ['Gateway'], prop);
  if (to !== undefined && !gateway) return [];
  const theirs = gateway && peerNamespace(gateway, prop, context);
  const { group = GATEWAY_API, kind = 'Gateway', name = gateway?.id.name, namespace = theirs, ...rest } = given;
  return [{ group, kind, name, namespace, ...rest }];
}

function backend({ to, prop, ...given }: RouteBackendProps, context: LowerContext): Data[] {
  const found = to === undefined ? undefined : backendOf(to, given.port, 'anywhere', prop, context);
  if (found && found.portNumber === undefined) {
    const message = `A route needs the number of the port of ${titleOf(found.id)}.`;
    context.fail('reference/no-port', prop, message, 'Give `port` as a number.');
  }
  if (to !== undefined && found?.portNumber === undefined) return [];
  const service = found && {
    name: found.id.name,
    namespace: peerNamespace(found, prop, context),
    port: found.portNumber,
  };
  const { group = '', kind = 'Service', weight = 1, ...rest } = given;
  return [{ group, kind, weight, ...rest, ...service }];
}

function match({ path, headers, queryParams, method }: RouteMatchProps): Data {
  const values = (matches: typeof headers): unknown =>
    unlessEmpty(matches.map(({ type = 'Exact', name, value }) => ({ type, name, value })));
  const { type = EVERY_PATH.type, value = EVERY_PATH.value } = path;
  return { path: { type, value }, headers: values(headers), queryParams: values(queryParams), method };
}

function rule({ name, matches, backendRefs, prop, ...rest }: RouteRuleProps, context: LowerContext): Data {
  return {
    name,
    matches: unlessEmpty(matches.map(match)) ?? [{ path: EVERY_PATH }],
    backendRefs: unlessEmpty(backendRefs.flatMap((each) => backend(each, context))),
    ...rest,
  };
}

export const lowerHttpRoute = lowering(parseHttpRoute, ({ parentRefs, hostnames, rules }, context) => ({
  spec: {
    parentRefs: unlessEmpty(parentRefs.flatMap((each) => parent(each, context))),
    hostnames: unlessEmpty(hostnames),
    rules: unlessEmpty(rules.map((each) => rule(each, context))),
  },
}));
