import { asData, asList, groupBy, joined, valueAt, type Data } from '@kubeloom/core/internal';
import { encodeArguments } from '../plan/encode';
import { isKind } from '../plan/kinds';
import type { PlannedResource } from '../plan/types';
import type { Block } from '../syntax/print';
import { interpolate } from '../syntax/template';
import type { Writer } from '../syntax/writer';

/** The module's Services by their key in the `services` output: the name, led by the namespace where two share it. */
export function servicesOf(resources: readonly PlannedResource[]): Map<string, PlannedResource> {
  const services = resources.filter(({ subject }) => isKind(subject, 'Service'));
  const namesakes = groupBy(services, ({ subject }) => subject.id.name);
  return new Map(
    services.map((service) => {
      const { name, namespace } = service.subject.id;
      return [namespace !== undefined && namesakes.get(name)?.length !== 1 ? `${namespace}/${name}` : name, service];
    }),
  );
}

function addressOf({ subject: { object } }: PlannedResource): Data {
  const { name, namespace } = object.metadata;
  const ports = asList(valueAt(object, ['spec', 'ports'])).map(asData);
  return {
    name,
    namespace,
    host: joined([name, '.', namespace, '.svc']),
    ports: ports.map((port) => ({ name: port.name ?? '', port: port.port, protocol: port.protocol })),
  };
}

export function servicesOutput(services: ReadonlyMap<string, PlannedResource>, writer: Writer): Block {
  const addresses = Object.fromEntries([...services].map(([key, service]) => [key, addressOf(service)]));
  const resources = [...services.values()].map(({ type, name }) => interpolate(`${type}.${name}`));
  return {
    header: 'output "services"',
    attributes: {
      description: 'The name, namespace, host and ports of each Service, by its name.',
      value: encodeArguments(addresses, writer),
    },
    closing: { depends_on: resources.length === 0 ? undefined : resources },
  };
}
