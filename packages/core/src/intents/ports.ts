// Lists of ports may have items that depend on inputs. Those that look one up see each that may be there.
import { branchesOf, fieldOf, fieldsIn, flatMapItems, isCall, isLate, itemsIn, mapItems, over } from '../expressions';
import { possibleItems, whenPresent, withLoops, type Value } from '../expressions';
import { asData, extended, isData, type Data } from '../values/data';

/** Ports, given as a map or a list and as numbers or fields, as one list with the number under `numberField`. */
export function portList(ports: unknown, numberField: 'containerPort' | 'port'): Data[] {
  const fields = (port: unknown): Data => (isData(port) ? port : { [numberField]: port });
  if (!isData(ports)) return mapItems(itemsIn(ports), fields) as Data[];
  const names = Object.keys(ports);
  return mapItems(Object.values(ports), (port, index) => ({ name: names[index], ...fields(port) })) as Data[];
}

/** The ports of a workload's containers, then those of its sidecars. */
export function workloadPorts(props: Data): Data[] {
  const portsOf = (containers: unknown, isSidecar: boolean): unknown[] =>
    flatMapItems(Object.values(fieldsIn(containers)), (container) => {
      const { ports, restartPolicy } = asData(container);
      if (isSidecar && restartPolicy !== 'Always') return [];
      return portList(branchesOf(ports as Value).some(isData) ? fieldsIn(ports) : ports, 'containerPort');
    });
  return [...portsOf(props.containers, false), ...portsOf(props.initContainers, true)] as Data[];
}

export const possiblePorts = (ports: readonly Data[]): readonly Data[] =>
  ports.some(isLate) ? possibleItems(ports).map(({ item }) => asData(item)) : ports;

/** A Service's ports, aimed at the `offered` ports of its pods. */
export function servicePorts(ports: unknown, offered: readonly Data[]): Data[] {
  const possible = possiblePorts(offered);
  if (ports === undefined) {
    return mapItems(withLoops(offered), (port) => {
      const [name, number, protocol] = ['name', 'containerPort', 'protocol'].map((field) => fieldOf(port, field));
      // A Service with several ports must name them all.
      const fallback = possible.length > 1 ? derivedName(number, protocol) : undefined;
      return {
        name: over(name ?? fallback, fallback),
        port: whenPresent(number),
        targetPort: over(name ?? number, whenPresent(number)),
        protocol,
      };
    }) as Data[];
  }
  return mapItems(portList(ports, 'port'), (given) => {
    const port = asData(given);
    const named = possible.find(({ name }) => name !== undefined && name === (port.targetPort ?? port.name));
    const targetPort = port.targetPort ?? named?.name ?? port.port;
    const numbered = possible.filter(({ containerPort }) => containerPort === targetPort);
    const target = named ?? (numbered.length === 1 ? numbered[0] : undefined);
    return extended(port, { targetPort, protocol: port.protocol ?? target?.protocol });
  }) as Data[];
}

function derivedName(port: unknown, protocol: unknown): string | undefined {
  return typeof port === 'number'
    ? `${typeof protocol === 'string' ? protocol.toLowerCase() : 'tcp'}-${port}`
    : undefined;
}

/** The first port that fits, unless which one that is depends on an input. */
export function firstPort(ports: readonly Data[], fits: (port: Data) => boolean = () => true): Data | undefined {
  const first = ports.find((port) => isCall(port, 'spread') || possiblePorts([port]).some(fits));
  return isLate(first) ? undefined : first;
}

/** The port with this name or number, or the first when none is asked for. */
export function findPort(ports: readonly Data[], wanted: unknown): Data | undefined {
  if (wanted === undefined) return firstPort(ports);
  return possiblePorts(ports).find(({ name, port }) => name === wanted || port === wanted);
}
