import type * as k8s from '../generated/types';
import { backendOf } from './backends';
import type { LowerContext } from './context';
import { lowering, type Draft } from './lowering';
import { parseIngress, type BackendProps, type IngressRuleProps } from './props/ingress';

function backend(given: BackendProps, context: LowerContext): unknown {
  if ('theirs' in given) return given.theirs;
  const { to, port, prop } = given;
  const found = backendOf(to, port, 'nearby', prop, context);
  // A backend that was refused keeps a shape that the checks pass over, so that the mistake is reported once.
  if (!found) return { resource: { kind: 'Unresolved', name: 'unresolved' } };
  const byName = found.portName !== undefined && typeof port !== 'number';
  return { service: { name: found.id.name, port: byName ? { name: found.portName } : { number: found.portNumber } } };
}

function rule({ http, paths, rest }: IngressRuleProps, context: LowerContext): Draft<k8s.IngressRule> {
  const listed = http?.paths.map((path) => ({
    pathType: 'Prefix',
    ...path.rest,
    backend: path.backend((each) => backend(each, context)),
  }));
  const prefixes = paths?.map(([path, to]) => ({ path, pathType: 'Prefix', backend: backend(to, context) }));
  return { ...rest, http: (listed ?? prefixes) && { paths: [...(listed ?? []), ...(prefixes ?? [])] } };
}

export const lowerIngress = lowering(parseIngress, ({ defaultBackend, rules, rest }, context) => ({
  spec: {
    ...rest,
    defaultBackend: defaultBackend((each) => backend(each, context)),
    rules: rules.map((each) => rule(each, context)),
  } satisfies Draft<k8s.IngressSpec>,
}));
