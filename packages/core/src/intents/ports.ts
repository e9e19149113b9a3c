import { asData, extended, isData, type Data } from '../values/data';

/** Ports, given as a map or a list and as numbers or fields, as one list with the number under `numberField`. */
export function portList(ports: unknown, numberField: 'containerPort' | 'port'): Data[] {
  const fields = (port: unknown): Data => (isData(port) ? port : { [numberField]: port });
  if (Array.isArray(ports)) return ports.map(fields);
  return Object.entries(asData(ports)).map(([name, port]) => ({ name, ...fields(port) }));
}

/** The ports of a workload's containers, then those of its sidecars. */
export function workloadPorts(props: Data): Data[] {
  const sidecars = Object.values(asData(props.initContainers)).filter(
    (init) => asData(init).restartPolicy === 'Always',
  );
  return [...Object.values(asData(props.containers)), ...sidecars].flatMap((container) =>
    portList(asData(container).ports, 'containerPort'),
  );
}

/** A Service's ports, aimed at the `offered` ports of its pods. */
export function servicePorts(ports: unknown, offered: readonly Data[]): Data[] {
  if (ports === undefined) {
    // A Service with several ports must name them all.
    return offered.map(({ name, containerPort, protocol }) => ({
      name: name ?? (offered.length > 1 ? derivedName(containerPort, protocol) : undefined),
      port: containerPort,
      targetPort: name ?? containerPort,
      protocol,
    }));
  }
  return portList(ports, 'port').map((port) => {
    const named = offered.find(({ name }) => name !== undefined && name === (port.targetPort ?? port.name));
    const targetPort = port.targetPort ?? named?.name ?? port.port;
    const numbered = offered.filter(({ containerPort }) => containerPort === targetPort);
    const target = named ?? (numbered.length === 1 ? numbered[0] : undefined);
    return extended(port, { targetPort, protocol: port.protocol ?? target?.protocol });
  });
}

function derivedName(port: unknown, protocol: unknown): string | undefined {
  return typeof port === 'number'
    ? `${typeof protocol === 'string' ? protocol.toLowerCase() : 'tcp'}-${port}`
    : undefined;
}

/** The port with this name or number, or the first when none is asked for. */
export function findPort(ports: readonly Data[], wanted: unknown): Data | undefined {
  return wanted === undefined ? ports[0] : ports.find(({ name, port }) => name === wanted || port === wanted);
}
