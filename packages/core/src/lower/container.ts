import { show } from '../diagnostics/wording';
import { portList } from '../intents/ports';
import type { Extension } from '../resolve/reader';
import { extended, isData, type Data, type Pointer } from '../values/data';
import type { LowerContext } from './context';
import { lowerEnv, lowerEnvFrom } from './env';
import type { Volumes } from './volumes';

const PROBES = ['startupProbe', 'readinessProbe', 'livenessProbe'];
const HOOKS = ['postStart', 'preStop'];
const ACTIONS_WITH_PORT = ['httpGet', 'tcpSocket', 'grpc'];

const CONTAINER: Extension = {
  struct: 'Container',
  own: ['ports', 'env', 'envOrder', 'envFrom', 'mounts'],
  replaced: { name: "A container's name is its key", volumeMounts: 'Use `mounts`, a map by path' },
};

export function lowerContainers(props: Data, field: string, volumes: Volumes, context: LowerContext): Data[] {
  return Object.entries(context.map(props[field], [field])).map(([name, given]) => {
    const prop = [field, name];
    const fields = context.map(given, prop);
    const ports =
      fields.ports === undefined
        ? undefined
        : portList(checkedPorts(fields.ports, [...prop, 'ports'], context), 'containerPort');
    const container: Data = {
      name,
      image: fields.image,
      ...context.rest(fields, CONTAINER, prop),
      ports,
      env: lowerEnv(fields, prop, context),
    };
    if (fields.envFrom !== undefined) container.envFrom = lowerEnvFrom(fields.envFrom, [...prop, 'envFrom'], context);
    if (fields.mounts !== undefined) container.volumeMounts = volumes.mounts(name, fields.mounts, [...prop, 'mounts']);
    aimHandlers(container, PROBES, ports ?? [], prop, context);
    if (isData(container.lifecycle)) {
      aimHandlers(
        (container.lifecycle = { ...container.lifecycle }),
        HOOKS,
        ports ?? [],
        [...prop, 'lifecycle'],
        context,
      );
    }
    return container;
  });
}

/** Ports come as a map or as a list. */
export function checkedPorts(ports: unknown, prop: Pointer, context: LowerContext): unknown {
  if (ports === undefined) return undefined;
  return Array.isArray(ports) ? context.list(ports, prop) : context.map(ports, prop);
}

/** Gives each probe or hook the port that it left out. gRPC takes no name, so there a name becomes its number. */
function aimHandlers(
  holder: Data,
  fields: readonly string[],
  ports: readonly Data[],
  prop: Pointer,
  context: LowerContext,
): void {
  for (const field of fields) {
    const handler = holder[field];
    if (!isData(handler)) continue;
    for (const kind of ACTIONS_WITH_PORT) {
      const action = handler[kind];
      if (!isData(action)) continue;
      const isName = kind === 'grpc' && typeof action.port === 'string' && !context.late.isLate(action.port);
      if (action.port != null && !isName) continue;
      const found = ports.find(({ name, protocol }) => (isName ? name === action.port : (protocol ?? 'TCP') === 'TCP'));
      if (!found) {
        const message = isName
          ? `The container has no port ${show(action.port)}.`
          : 'No port is given, and the container has no TCP port.';
        context.fail(
          'reference/no-port',
          [...prop, field],
          message,
          "Give a port number, or add the port to the container's `ports`.",
        );
      }
      // Port 1 only keeps the checks from reporting the same mistake again.
      holder[field] = extended(handler, { [kind]: extended(action, { port: found ? found.containerPort : 1 }) });
    }
  }
}
