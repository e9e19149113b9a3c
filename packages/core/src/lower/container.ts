import { show } from '../diagnostics/wording';
import type * as k8s from '../generated/types';
import { isReference } from '../intents/intent';
import { extended, isData, type Data, type Pointer } from '../values/data';
import type { LowerContext } from './context';
import { lowerEnv } from './env';
import type { Draft } from './lowering';
import type { ContainersProps } from './props/containers';
import type { Volumes } from './volumes';

const PROBES = ['startupProbe', 'readinessProbe', 'livenessProbe'];
const HOOKS = ['postStart', 'preStop'];
const ACTIONS_WITH_PORT = ['httpGet', 'tcpSocket', 'grpc'];

export function lowerContainers(
  containers: ContainersProps,
  volumes: Volumes,
  context: LowerContext,
): Draft<k8s.Container>[] {
  return containers.map(([name, props]) => {
    const { ports, envFrom, mounts, rest, prop } = props;
    const container: Draft<k8s.Container> = { name, image: rest.image, ...rest, ports, env: lowerEnv(props, context) };
    if (envFrom) container.envFrom = envFrom.map(envSource);
    if (mounts) container.volumeMounts = mounts.map(([path, mount]) => volumes.mount(name, path, mount));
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

function envSource(source: unknown): unknown {
  return isReference(source) ? { [source.kind === 'Secret' ? 'secretRef' : 'configMapRef']: { name: source } } : source;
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
      const isName = kind === 'grpc' && typeof action.port === 'string' && !context.isLate(action.port);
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
