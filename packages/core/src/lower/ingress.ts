import { isReference } from '../intents/intent';
import type { Extension } from '../resolve/reader';
import type { Data, Pointer } from '../values/data';
import { backendOf, isOurBackend } from './backends';
import type { Context, Lowering } from './context';
import { COMMON_FIELDS } from './metadata';

const INGRESS: Extension = { struct: 'IngressSpec', own: [...COMMON_FIELDS, 'rules', 'defaultBackend'] };
const RULE: Extension = { struct: 'IngressRule', own: ['paths', 'http'] };

function backend(given: unknown, prop: Pointer, at: Context): unknown {
  if (!isOurBackend(given)) return given;
  const { to, port } = isReference(given) ? { to: given, port: undefined } : at.fields(given, ['to', 'port'], prop);
  const found = backendOf(to, port, 'nearby', prop, at);
  // A backend that was refused keeps a shape that the checks pass over, so that the mistake is reported once.
  if (!found) return { resource: { kind: 'Unresolved', name: 'unresolved' } };
  const byName = found.portName !== undefined && typeof port !== 'number';
  return { service: { name: found.id.name, port: byName ? { name: found.portName } : { number: found.portNumber } } };
}

function rule(given: unknown, prop: Pointer, at: Context): Data {
  const fields = at.map(given, prop);
  const listed = at
    .list(at.fields(fields.http, ['paths'], [...prop, 'http']).paths, [...prop, 'http', 'paths'])
    .map((each, index) => {
      const pathProp = [...prop, 'http', 'paths', index];
      const path = at.map(each, pathProp);
      return { pathType: 'Prefix', ...path, backend: backend(path.backend, pathProp, at) };
    });
  const prefixes = Object.entries(at.map(fields.paths, [...prop, 'paths'])).map(([path, to]) => ({
    path,
    pathType: 'Prefix',
    backend: backend(to, [...prop, 'paths', path], at),
  }));
  const hasPaths = fields.http !== undefined || fields.paths !== undefined;
  return { ...at.rest(fields, RULE, prop), http: hasPaths ? { paths: [...listed, ...prefixes] } : undefined };
}

export const lowerIngress: Lowering = (props, at) => ({
  spec: {
    ...at.rest(props, INGRESS, []),
    defaultBackend: backend(props.defaultBackend, ['defaultBackend'], at),
    rules: at.list(props.rules, ['rules']).map((each, index) => rule(each, ['rules', index], at)),
  },
});
