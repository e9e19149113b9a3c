import { asData, asList, valueAt, type Data } from '../values/data';
import { mergeAll } from '../values/merge';
import { isIntent, isReference, layerProps, type IntentData } from './intent';
import { mergeRule } from './merge-rules';
import { findPort, servicePorts, workloadPorts } from './ports';
import type { UrlOptions } from './types/network';

/** An intent's own layers, merged: all that can be known of it before a bundle adds its own. */
export function ownProps(intent: IntentData): Data {
  return mergeAll(layerProps(intent), mergeRule(intent.kind));
}

function offeredPorts(service: IntentData): Data[] {
  const { to } = ownProps(service);
  const target = isIntent(to) ? to : isReference(to) ? to.describedBy : undefined;
  return target ? workloadPorts(ownProps(target)) : [];
}

export function ownServicePorts(service: IntentData): Data[] {
  if (service.raw) return asList(valueAt(service.raw.props, ['spec', 'ports'])).map(asData);
  return servicePorts(ownProps(service).ports, offeredPorts(service));
}

export function serviceUrl(this: IntentData, port?: string | number, options?: UrlOptions): string {
  const spec = this.raw ? asData(asData(this.raw.props).spec) : ownProps(this);
  return url(this.name, this.namespace, spec, offeredPorts(this), port, options);
}

export function workloadUrl(this: IntentData, port?: string | number, options?: UrlOptions): string {
  const props = ownProps(this);
  const service = props.expose || props.headless;
  if (!service) throw new Error(`${this.kind}/${this.name} has no url, as it has no Service. Give it \`expose\`.`);
  const { name = this.name, ...spec } = asData(service);
  const fields = props.expose ? spec : { clusterIP: 'None', ...spec };
  return url(String(name), this.namespace, fields, workloadPorts(props), port, options);
}

/** The name of a headless Service resolves to its pods, so nothing translates the port. */
function dialledPort({ port, targetPort }: Data, spec: Data, offered: readonly Data[]): unknown {
  if (spec.clusterIP !== 'None') return port;
  if (typeof targetPort !== 'string') return targetPort;
  return offered.find(({ name }) => name === targetPort)?.containerPort ?? port;
}

function url(
  name: string,
  namespace: string | undefined,
  spec: Data,
  offered: readonly Data[],
  wanted: unknown,
  options?: UrlOptions,
): string {
  const ports = servicePorts(spec.ports, offered);
  const port = findPort(ports, wanted);
  if (!port) {
    const known = ports.map((each) => each.name ?? each.port).join(', ');
    const fix = known ? `Use one of: ${known}.` : 'Give it `ports`.';
    throw new Error(`Service/${name} has no port${wanted === undefined ? '' : ` ${JSON.stringify(wanted)}`}. ${fix}`);
  }
  const scheme = options?.scheme ?? (port.name === 'https' || port.port === 443 ? 'https' : 'http');
  return `${scheme}://${namespace === undefined ? name : `${name}.${namespace}.svc`}:${String(dialledPort(port, spec, offered))}`;
}
