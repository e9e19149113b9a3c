import type * as K from '../../generated/types';
import { among, text } from '../formats/define';
import { dnsLabel, isSubdomain, labelKey, labelValue, qualifiedName } from '../formats/names';
import { cidr, parseIp, routableIp } from '../formats/network';
import { between, portNumber, portNumberOrName } from '../formats/numbers';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { show } from '../../diagnostics/wording';
import {
  atMostItems,
  checkFormat,
  forbid,
  isEmpty,
  joined,
  neededWhen,
  onlyWhen,
  repeats,
  unique,
  withDefault,
} from './combinators';

type Service = Seen<K.ServiceSpec>;

const SOURCE_RANGES = 'service.beta.kubernetes.io/load-balancer-source-ranges';
const USUAL_NODE_PORTS = between(30000, 32767);
const externalName = text(
  'value/malformed',
  'a host name',
  'Use a lower-case DNS name with no scheme or port.',
  (name) => isSubdomain(name.replace(/\.$/, '')),
);
const clusterIp = {
  ...routableIp,
  fix: 'Write an IP address, or "None" for a headless Service.',
  test: (value: string | number) => value === 'None' || routableIp.test(value),
};

function ports({ ports: list, type, clusterIP }: Service, at: Cursor): void {
  if (isEmpty(list) && type !== null && type !== 'ExternalName' && clusterIP !== null && clusterIP !== 'None') {
    at.report('schema/missing-field', 'The Service has no port.', 'Add one, or set clusterIP to "None".', 'ports');
  }
  if (!list) return;
  at.each('ports', list, (port) => {
    if (list.length > 1 && port.name === undefined && port.port !== undefined) {
      at.report('schema/missing-field', 'A Service with several ports must name each.', 'Set name.', 'name');
    }
    if (withDefault(type, 'ClusterIP') === 'ClusterIP')
      forbid(port, ['nodePort'], 'unless type is "NodePort" or "LoadBalancer"', at);
    else if (type !== 'ExternalName') checkNodePort(port.nodePort, 'nodePort', at);
  });
  if (list.length < 2) return;
  for (const key of ['port', 'nodePort'] as const) {
    repeats(
      list,
      (port) => port[key] && joined(port[key], withDefault(port.protocol, 'TCP')),
      (index, identity) =>
        at.report(
          'schema/duplicate-item',
          `The Service has the ${key} ${identity} twice.`,
          'Change or remove one of them.',
          'ports',
          index,
          key,
        ),
    );
  }
}

function checkNodePort(port: number | null | undefined, key: string, at: Cursor): void {
  if (!port || USUAL_NODE_PORTS.test(port)) return;
  const message = `${key} is ${port}, which the API server rejects unless the cluster has a wider node port range than the default.`;
  at.report(
    'service/node-port-range',
    message,
    'Use a port from 30000 to 32767, or remove it to have one assigned.',
    key,
  );
}

function addresses(service: Service, at: Cursor): void {
  const { type, clusterIP, clusterIPs, ipFamilies, ipFamilyPolicy } = service;
  if (type === 'ExternalName')
    return forbid(
      service,
      ['clusterIP', 'clusterIPs', 'ipFamilies', 'ipFamilyPolicy'],
      'on an ExternalName Service',
      at,
    );
  if (clusterIP === 'None' && (type === 'NodePort' || type === 'LoadBalancer')) {
    at.report(
      'schema/conflicting-fields',
      `A ${type} Service cannot be headless.`,
      'Remove clusterIP, or remove type.',
      'clusterIP',
    );
  }
  if (clusterIPs?.[0] && clusterIP !== null && clusterIPs[0] !== clusterIP) {
    at.report(
      'schema/conflicting-fields',
      `clusterIPs starts with ${show(clusterIPs[0])}, which is not clusterIP.`,
      'Make them equal.',
      'clusterIPs',
    );
  }
  for (const key of ['clusterIPs', 'ipFamilies'] as const) {
    if (
      service[key]?.length !== 2 ||
      withDefault(ipFamilyPolicy, 'SingleStack') !== 'SingleStack' ||
      (clusterIP === 'None' && !service.selector && !ipFamilyPolicy)
    )
      continue;
    at.report(
      'schema/conflicting-fields',
      `${key} has two items on a single-stack Service.`,
      'Set ipFamilyPolicy to "PreferDualStack".',
      key,
    );
  }
  const families = (clusterIPs ?? [clusterIP])
    .map((address) => address && parseIp(address))
    .map((address) => address && (address.bits === 32 ? 'IPv4' : 'IPv6'));
  if (
    clusterIPs?.length === 2 &&
    !clusterIPs.includes(null) &&
    (!families[0] || !families[1] || families[0] === families[1])
  ) {
    at.report(
      'schema/conflicting-fields',
      'Two cluster IPs must be one IPv4 and one IPv6 address.',
      'Keep one of each.',
      'clusterIPs',
    );
  } else if (families.some((family, index) => family && ipFamilies?.[index] && family !== ipFamilies[index])) {
    at.report(
      'schema/conflicting-fields',
      'ipFamilies does not match the cluster IPs.',
      'Remove it, or list their families in order.',
      'ipFamilies',
    );
  }
}

function externalTraffic(service: Service, at: Cursor): void {
  const { type, externalIPs, externalTrafficPolicy } = service;
  if (type === null || externalTrafficPolicy === null) return;
  if (type === 'ExternalName' || (withDefault(type, 'ClusterIP') === 'ClusterIP' && isEmpty(externalIPs))) {
    forbid(service, ['externalTrafficPolicy'], 'on a Service that is not reachable from outside', at);
  }
  if (type === 'LoadBalancer' && externalTrafficPolicy === 'Local')
    checkNodePort(service.healthCheckNodePort, 'healthCheckNodePort', at);
  else
    forbid(service, ['healthCheckNodePort'], 'unless type is "LoadBalancer" and externalTrafficPolicy is "Local"', at);
}

function annotatedSourceRanges({ metadata, spec }: Seen<K.Service>, at: Cursor): void {
  const ranges = metadata?.annotations?.[SOURCE_RANGES];
  if (typeof ranges !== 'string' || !spec || spec.type === null || spec.loadBalancerSourceRanges !== undefined) return;
  at.within(['metadata', 'annotations'], () => {
    if (spec.type !== 'LoadBalancer')
      forbid(metadata?.annotations, [SOURCE_RANGES], 'unless type is "LoadBalancer"', at);
    if (ranges.trim()) for (const range of ranges.split(',')) checkFormat(range.trim(), cidr, at, SOURCE_RANGES);
  });
}

export const serviceSpecs = [
  struct<K.Service>('Service', { required: ['spec'], rules: [annotatedSourceRanges] }),
  struct<K.ServiceSpec>('ServiceSpec', {
    keys: { selector: labelKey },
    formats: {
      selector: labelValue,
      clusterIP: clusterIp,
      clusterIPs: clusterIp,
      ipFamilies: among('IPv4', 'IPv6'),
      externalIPs: routableIp,
      healthCheckNodePort: portNumber,
      loadBalancerClass: qualifiedName,
      loadBalancerSourceRanges: { ...cidr, test: (range) => cidr.test(String(range).trim()) },
      trafficDistribution: among('PreferClose', 'PreferSameZone', 'PreferSameNode'),
    },
    rules: [
      ports,
      unique('ports', 'name', 'port/duplicate-name'),
      unique('ipFamilies'),
      atMostItems('clusterIPs', 2),
      addresses,
      externalTraffic,
      neededWhen(['type', 'ExternalName'], 'externalName'),
      onlyWhen(
        ['type', 'LoadBalancer'],
        'loadBalancerSourceRanges',
        'loadBalancerClass',
        'allocateLoadBalancerNodePorts',
      ),
      ({ type, externalName: name, sessionAffinity, sessionAffinityConfig }, at) => {
        if (type === 'ExternalName') checkFormat(name, externalName, at, 'externalName');
        if (sessionAffinity !== 'ClientIP') return;
        checkFormat(
          sessionAffinityConfig?.clientIP?.timeoutSeconds,
          between(1, 86400),
          at,
          'sessionAffinityConfig',
          'clientIP',
          'timeoutSeconds',
        );
      },
    ],
  }),

  struct<K.ServicePort>('ServicePort', {
    formats: {
      name: dnsLabel,
      port: portNumber,
      nodePort: portNumber,
      targetPort: { ...portNumberOrName, test: (port) => !port || portNumberOrName.test(port) },
      appProtocol: qualifiedName,
    },
  }),
];
