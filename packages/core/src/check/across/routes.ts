import type * as K from '../../generated/types';
import { asData, asList } from '../../values/data';
import type { ObjectId } from '../../values/objects';
import type { Cursor } from '../walk/cursor';
import type { Seen } from '../walk/spec';
import { listOf, show } from '../wording';
import type { Names } from './names';
import type { World } from './world';

const GATEWAY_ROUTES = new Set(['HTTPRoute', 'GRPCRoute']);

/** Ingresses and Gateway API routes lead to Services that are there, on ports that they have. */
export function routesReachServices(world: World, names: Names): void {
  const check = (service: ObjectId, port: unknown, at: Cursor): void => {
    // The AWS load balancer controller reads this as the name of an action, not of a Service.
    if (port === 'use-annotation') return;
    names.check(service, 'needed', at, 'name');
    if (typeof port === 'string' || typeof port === 'number')
      checkPort(world.find<K.Service>(service)?.object.spec, service, port, at);
  };

  for (const { object, id, at } of world.all<K.Ingress>('Ingress')) {
    const backend = (node: Seen<K.IngressBackend> | null | undefined, key: string): void => {
      const { name, port } = node?.service ?? {};
      if (name)
        at.within([key, 'service'], () => check({ ...id, kind: 'Service', name }, port?.name ?? port?.number, at));
    };
    at.within(['spec'], () => {
      backend(object.spec?.defaultBackend, 'defaultBackend');
      at.each('rules', object.spec?.rules, ({ http }) =>
        at.within(['http'], () => at.each('paths', http?.paths, (path) => backend(path.backend, 'backend'))),
      );
    });
  }

  for (const { object, id, at } of world.custom) {
    if (!GATEWAY_ROUTES.has(id.kind) || !String(object.apiVersion).startsWith('gateway.networking.k8s.io/')) continue;
    at.within(['spec'], () =>
      at.each('rules', asList(asData(object.spec).rules), (rule) =>
        at.each('backendRefs', asList(asData(rule).backendRefs), (backend) => {
          const { group = '', kind = 'Service', name, namespace = id.namespace, port } = asData(backend);
          if (group !== '' || kind !== 'Service' || typeof name !== 'string') return;
          if (namespace === undefined || typeof namespace === 'string') check({ kind, name, namespace }, port, at);
        }),
      ),
    );
  }
}

function checkPort(
  spec: Seen<K.ServiceSpec> | null | undefined,
  { name }: ObjectId,
  wanted: string | number,
  at: Cursor,
): void {
  if (!spec?.ports || spec.type === 'ExternalName') return;
  if (spec.ports.some((own) => own.name === wanted || own.port === wanted || own.name === null || !own.port)) return;
  const ports = spec.ports.map((own) => `${own.port}${own.name ? ` (${own.name})` : ''}`);
  at.report(
    'route/unknown-port',
    `Service/${name} has no port ${show(wanted)}.`,
    `Use the Service's own port: ${listOf(ports)}.`,
    'port',
  );
}
