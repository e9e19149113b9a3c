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

export function ownServicePorts(service: IntentData): Data[] {
  if (service.raw) return asList(valueAt(service.raw.props, ['spec', 'ports'])).map(asData);
  const { to, ports } = ownProps(service);
  const target = isIntent(to) ? to : isReference(to) ? to.describedBy : undefined;
  return servicePorts(ports, target ? workloadPorts(ownProps(target)) : []);
}

export function serviceUrl(this: IntentData, port?: string | number, options?: UrlOptions): string {
  return url(this.name, this.namespace, ownServicePorts(this), port, options);
}

export function workloadUrl(this: IntentData, port?: string | number, options?: UrlOptions): string {
  const props = ownProps(this);
  const service = props.expose || props.headless;
  if (!service) throw new Error(`${this.kind}/${this.name} has no url, as it has no Service. Give it \`expose\`.`);
  const { name = this.name, ports } = asData(service);
  return url(String(name), this.namespace, servicePorts(ports, workloadPorts(props)), port, options);
}

function url(
  name: string,
  namespace: string | undefined,
  ports: Data[],
  wanted: unknown,
  options?: UrlOptions,
): string {
  const port = findPort(ports, wanted);
  if (!port) {
    const known = ports.map((each) => each.name ?? each.port).join(', ');
    const fix = known ? `Use one of: ${known}.` : 'Give it `ports`.';
    throw new Error(`Service/${name} has no port${wanted === undefined ? '' : ` ${JSON.stringify(wanted)}`}. ${fix}`);
  }
  const scheme = options?.scheme ?? (port.name === 'https' || port.port === 443 ? 'https' : 'http');
  return `${scheme}://${namespace === undefined ? name : `${name}.${namespace}.svc`}:${String(port.port)}`;
}
