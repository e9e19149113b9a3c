import { show } from '../diagnostics/wording';
import { apply, isLate, mapItems, mapPresent, spreadIn, type Value } from '../expressions';
import type * as k8s from '../generated/types';
import { isReference } from '../intents/intent';
import { firstPort, possiblePorts } from '../intents/ports';
import { extended, isData, type Data, type Pointer } from '../values/data';
import type { LowerContext } from './context';
import { withDrain } from './drain';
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
  grace: unknown,
  context: LowerContext,
): unknown[] {
  return containers.map(([name, props], exists) => {
    const { ports, envFrom, mounts, rest, prop } = props;
    const container: Draft<k8s.Container> = { name, image: rest.image, ...rest, ports, env: lowerEnv(props, context) };
    if (envFrom) container.envFrom = mapItems(envFrom, envSource);
    if (mounts)
      container.volumeMounts = mounts.map(([path, mount], test) =>
        volumes.mount(name, path, mount, apply('and', exists, test)),
      );
    const aimed = (holder: Data, fields: readonly string[], at: Pointer): Data => {
      for (const field of fields)
        if (holder[field] !== undefined)
          holder[field] = mapPresent(holder[field] as Value, (handler) =>
            aim(handler, ports ?? [], [...at, field], context),
          );
      return holder;
    };
    aimed(container, PROBES, prop);
    if (container.lifecycle !== undefined)
      container.lifecycle = mapPresent(container.lifecycle as Value, (hooks) =>
        isData(hooks) ? aimed({ ...hooks }, HOOKS, [...prop, 'lifecycle']) : hooks,
      );
    if (props.drain) container.lifecycle = withDrain(container.lifecycle, grace, context);
    return container;
  });
}

function envSource(source: unknown): unknown {
  return isReference(source) ? { [source.kind === 'Secret' ? 'secretRef' : 'configMapRef']: { name: source } } : source;
}

/** Gives a probe or hook the port that it left out. gRPC takes no name, so there a name becomes its number. */
function aim(handler: Value, ports: readonly Data[], prop: Pointer, context: LowerContext): Value {
  if (!isData(handler)) return handler;
  return ACTIONS_WITH_PORT.reduce<Data>((aimed, kind) => {
    if (aimed[kind] === undefined) return aimed;
    const action = mapPresent(aimed[kind] as Value, (each) =>
      isData(each) ? withPort(each, kind, ports, prop, context) : each,
    );
    return action === aimed[kind] ? aimed : extended(aimed, { [kind]: action });
  }, handler);
}

function withPort(action: Data, kind: string, ports: readonly Data[], prop: Pointer, context: LowerContext): Data {
  const isName = kind === 'grpc' && typeof action.port === 'string' && !context.isLate(action.port);
  if ((action.port != null && !isName) || spreadIn(action)) return action;
  const found = isName
    ? possiblePorts(ports).find(({ name }) => name === action.port)
    : firstPort(ports, ({ protocol }) => (protocol ?? 'TCP') === 'TCP');
  if (!found) {
    const message = isName
      ? `The container has no port ${show(action.port)}.`
      : `No port is given, and the container${ports.some(isLate) ? "'s first port depends on an input" : ' has no TCP port'}.`;
    context.fail('reference/no-port', prop, message, "Give a port number, or add the port to the container's `ports`.");
  }
  // Port 1 only keeps the checks from reporting the same mistake again.
  return extended(action, { port: found ? found.containerPort : 1 });
}
