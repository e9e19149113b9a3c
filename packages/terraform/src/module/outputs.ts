import {
  asData,
  asList,
  fieldOf,
  groupBy,
  isLate,
  isOptional,
  joined,
  only,
  type Data,
  type Subject,
} from '@kubeloom/core/internal';
import { conditionOf } from '../plan/count';
import { isKind } from '../plan/kinds';
import type { PlannedResource } from '../plan/types';
import { code } from '../syntax/dialect';
import { Layout } from '../syntax/layout';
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

/** The ports of a Service, whichever of them it has. */
function portsOf({ object }: Subject): unknown {
  const ports = fieldOf(object.spec, 'ports');
  if (!isLate(ports) && !asList(ports).some((port) => isLate(port) || isOptional(asData(port).name)))
    return asList(ports)
      .map(asData)
      .map((port) => ({ name: port.name ?? '', port: port.port, protocol: port.protocol }));
  const port =
    '{ name = try(coalesce(port.name), ""), port = port.port, protocol = try(coalesce(port.protocol), "TCP") }';
  return code((hcl) => `[for port in ${hcl.collection(ports, 'list')} : ${port}]`);
}

function addressOf({ subject }: PlannedResource): Data {
  const { name, namespace } = subject.object.metadata;
  return { name, namespace, host: joined([name, '.', namespace, '.svc']), ports: portsOf(subject) };
}

export function servicesOutput(services: ReadonlyMap<string, PlannedResource>, writer: Writer): Block {
  const addresses = [...services].map(([key, service]) => [key, only(conditionOf(service), addressOf(service))]);
  const resources = [...services.values()].map(({ type, name }) => interpolate(`${type}.${name}`));
  return {
    header: 'output "services"',
    attributes: {
      description: 'The name, namespace, host and ports of each Service, by its name.',
      value: writer.write(Object.fromEntries(addresses), 'argument', (hcl, value) =>
        new Layout(hcl, 'terraform').value(value),
      ),
    },
    closing: { depends_on: resources.length === 0 ? undefined : resources },
  };
}
