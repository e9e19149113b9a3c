import { listOf, show } from '../diagnostics/wording';
import { WORKLOAD_KINDS } from '../intents/merge-rules';
import { findPort, servicePorts, workloadPorts } from '../intents/ports';
import { ownProps, ownServicePorts } from '../intents/service-address';
import type { Target } from '../resolve/directory';
import { nameOf } from '../resolve/reader';
import { asData, asList, valueAt, type Data, type Pointer } from '../values/data';
import type { ObjectId } from '../values/objects';
import type { LowerContext } from './context';

const BACKEND_KINDS = ['Service', ...WORKLOAD_KINDS];

/** One port of a Service. Of a Service that is owned elsewhere, only what the user named is known. */
export interface Backend {
  readonly id: ObjectId;
  readonly portName: unknown;
  readonly portNumber: unknown;
}

export function backendOf(
  to: unknown,
  wanted: unknown,
  reach: 'nearby' | 'anywhere',
  prop: Pointer,
  context: LowerContext,
): Backend | undefined {
  const target =
    reach === 'nearby' ? context.followNearby(to, BACKEND_KINDS, prop) : context.follow(to, BACKEND_KINDS, prop);
  if (!target?.node && !target?.existing) return undefined;
  const service = serviceOf(target, context);
  if (!service) {
    return context.fail(
      'reference/wrong-kind',
      prop,
      `${nameOf(target.id)} has no known Service.`,
      'Give it `expose`, or name a Service.',
    );
  }
  const { id, ports } = service;
  const asGiven = typeof wanted === 'string' ? { name: wanted } : { port: wanted };
  const port: Data | undefined =
    wanted !== undefined && (!ports || context.late.isLate(wanted)) ? asGiven : findPort(ports ?? [], wanted);
  if (port) return { id, portName: port.name, portNumber: port.port };

  const known = (ports ?? []).map((each) => show(each.name ?? each.port));
  const message =
    wanted === undefined ? `No port of ${nameOf(id)} is known.` : `${nameOf(id)} has no port ${show(wanted)}.`;
  return context.fail(
    'reference/no-port',
    prop,
    message,
    known.length > 0 ? `Use ${listOf(known)}.` : 'Give the port: `{ to, port }`.',
  );
}

function serviceOf(
  { id, node, existing }: Target,
  context: LowerContext,
): { id: ObjectId; ports?: Data[] } | undefined {
  if (node) {
    const companions = context.bundle.directory.companionsOf(node);
    const service = id.kind === 'Service' ? node : companions.findLast((each) => each.id.kind === 'Service');
    return (
      service && {
        id: service.id,
        ports: asList(valueAt(context.bundle.finalObject(service), ['spec', 'ports'])).map(asData),
      }
    );
  }
  const intent = existing?.describedBy?.raw ? undefined : existing?.describedBy;
  if (id.kind === 'Service') return { id, ports: intent && ownServicePorts(intent) };
  const props = intent ? ownProps(intent) : {};
  if (!props.expose) return undefined;
  const { name = id.name, ports } = asData(props.expose);
  return { id: { ...id, kind: 'Service', name: name as string }, ports: servicePorts(ports, workloadPorts(props)) };
}
