import { listOf, show } from '../../diagnostics/wording';
import type * as K from '../../generated/types';
import { isService, type ObjectId } from '../../values/objects';
import { valueAt } from '../../values/data';
import type { Seen } from '../walk/spec';
import type { Names } from './names';
import type { World } from './world';

/** Ingresses and routes lead to Services that are there, on ports that they have. */
export function routesReachServices(world: World, names: Names): void {
  for (const { from, to, pointer, port, statedBy } of world.relations.calls.all) {
    if (statedBy !== 'route') continue;
    const { object, at } = world.of(from);
    // What is malformed has been reported, and is not in the screened object.
    if (valueAt(object, pointer) === null) continue;
    names.check(to, to.group === undefined ? 'needed' : 'often-elsewhere', at, ...pointer);
    const ports = portsOfService(to, world);
    if (!port || !ports || hasPort(ports, port.value) || hasFault(valueAt(object, port.pointer))) continue;
    const offered = ports.map((own) => `${own.port}${own.name ? ` (${own.name})` : ''}`);
    const fix = `Use the Service's own port: ${listOf(offered)}.`;
    at.report('route/unknown-port', `Service/${to.name} has no port ${show(port.value)}.`, fix, ...port.pointer);
  }
}

const hasFault = (seen: unknown): boolean => seen === null || Object.values(seen ?? {}).includes(null);

/** The ports of a Service that is listed or provided. `undefined` when they are not known. */
export function portsOfService(id: ObjectId, world: World): readonly Seen<K.ServicePort>[] | undefined {
  if (!isService(id)) return undefined;
  const spec = world.find<K.Service>(id)?.object.spec;
  if (!spec) return world.relations.findProvided(id)?.ports;
  return spec.type === 'ExternalName' ? undefined : (spec.ports ?? undefined);
}

/** Whether one of the ports has this name or number, or may have. */
export function hasPort(ports: readonly Seen<K.ServicePort>[], wanted: string | number): boolean {
  return ports.some((own) => own.name === wanted || own.port === wanted || own.name === null || !own.port);
}
