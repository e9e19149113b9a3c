import { isReference } from '../intents/intent';
import type { Extension } from '../resolve/reader';
import type { Data, Pointer } from '../values/data';
import { backendOf, isOurBackend } from './backends';
import type { LowerContext, Lowering } from './context';
import { COMMON_FIELDS } from './metadata';

const INGRESS: Extension = { struct: 'IngressSpec', own: [...COMMON_FIELDS, 'rules', 'defaultBackend'] };
const RULE: Extension = { struct: 'IngressRule', own: ['paths', 'http'] };

function backend(given: unknown, prop: Pointer, context: LowerContext): unknown {
  if (!isOurBackend(given)) return given;
  const { to, port } = isReference(given)
    ? { to: given, port: undefined }
    : context.fields(given, ['to', 'port'], prop);
  const found = backendOf(to, port, 'nearby', prop, context);
  // A backend that was refused keeps a shape that the checks pass over, so that the mistake is reported once.
  if (!found) return { resource: { kind: 'Unresolved', name: 'unresolved' } };
  const byName = found.portName !== undefined && typeof port !== 'number';
  return { service: { name: found.id.name, port: byName ? { name: found.portName } : { number: found.portNumber } } };
}

function rule(given: unknown, prop: Pointer, context: LowerContext): Data {
  const fields = context.map(given, prop);
  const listed = context
    .list(context.fields(fields.http, ['paths'], [...prop, 'http']).paths, [...prop, 'http', 'paths'])
    .map((each, index) => {
      const pathProp = [...prop, 'http', 'paths', index];
      const path = context.map(each, pathProp);
      return { pathType: 'Prefix', ...path, backend: backend(path.backend, pathProp, context) };
    });
  const prefixes = Object.entries(context.map(fields.paths, [...prop, 'paths'])).map(([path, to]) => ({
    path,
    pathType: 'Prefix',
    backend: backend(to, [...prop, 'paths', path], context),
  }));
  const hasPaths = fields.http !== undefined || fields.paths !== undefined;
  return { ...context.rest(fields, RULE, prop), http: hasPaths ? { paths: [...listed, ...prefixes] } : undefined };
}

export const lowerIngress: Lowering = (props, context) => ({
  spec: {
    ...context.rest(props, INGRESS, []),
    defaultBackend: backend(props.defaultBackend, ['defaultBackend'], context),
    rules: context.list(props.rules, ['rules']).map((each, index) => rule(each, ['rules', index], context)),
  },
});
