import type * as K from '../../generated/types';
import { orEmpty, text } from '../formats/define';
import { dnsLabel, labelValue, qualifiedName, subdomain } from '../formats/names';
import { parseIp, routableIp } from '../formats/network';
import { portNumber } from '../formats/numbers';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { atLeastOne, checkFormat, unique } from './combinators';

const place = { hostname: dnsLabel, nodeName: subdomain };

const FAMILIES = {
  IPv4: text(
    'value/malformed',
    'an IPv4 address',
    'Use an address of that family, or change addressType.',
    (ip) => parseIp(ip)?.bits === 32,
  ),
  IPv6: text('value/malformed', 'an IPv6 address', 'Use an address of that family, or change addressType.', /:/),
};

function addresses({ addressType, endpoints }: Seen<K.EndpointSlice>, at: Cursor): void {
  if (!addressType) return;
  at.each('endpoints', endpoints, (endpoint) =>
    at.each(
      'addresses',
      endpoint.addresses,
      (address) =>
        addressType === 'FQDN' ||
        (checkFormat(address, routableIp, at) && checkFormat(address, FAMILIES[addressType], at)),
    ),
  );
}

export const endpointSpecs = [
  struct<K.EndpointSubset>('EndpointSubset', { rules: [atLeastOne('addresses', 'notReadyAddresses')] }),
  struct<K.EndpointAddress>('EndpointAddress', { formats: { ...place, ip: routableIp } }),
  struct<K.EndpointPort>('EndpointPort', { formats: { name: dnsLabel, port: portNumber, appProtocol: qualifiedName } }),
  struct<K.EndpointSlice>('EndpointSlice', { optional: ['endpoints'], rules: [addresses, unique('ports', 'name')] }),
  struct<K.Endpoint>('Endpoint', { formats: place }),
  struct<K.ForZone>('ForZone', { optional: ['name'], formats: { name: labelValue } }),
  struct<K.ForNode>('ForNode', { formats: { name: subdomain } }),
  struct<K.DiscoveryV1EndpointPort>('DiscoveryV1EndpointPort', {
    formats: { name: orEmpty(dnsLabel), appProtocol: qualifiedName },
  }),
];
