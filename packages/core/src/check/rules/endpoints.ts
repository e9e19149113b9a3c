import type * as K from '../../generated/types';
import { orEmpty } from '../formats/define';
import { dnsLabel, qualifiedName, subdomain } from '../formats/names';
import { routableIp } from '../formats/network';
import { portNumber } from '../formats/numbers';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { atLeastOne, checkFormat, unique } from './combinators';

const place = { hostname: dnsLabel, nodeName: subdomain };

function addresses({ addressType, endpoints }: Seen<K.EndpointSlice>, at: Cursor): void {
  if (!addressType) return;
  at.each('endpoints', endpoints, (endpoint) =>
    at.each(
      'addresses',
      endpoint.addresses,
      (address) => addressType === 'FQDN' || checkFormat(address, routableIp, at),
    ),
  );
}

export const endpointSpecs = [
  struct<K.EndpointSubset>('EndpointSubset', { rules: [atLeastOne('addresses', 'notReadyAddresses')] }),
  struct<K.EndpointAddress>('EndpointAddress', { formats: { ...place, ip: routableIp } }),
  struct<K.EndpointPort>('EndpointPort', { formats: { name: dnsLabel, port: portNumber, appProtocol: qualifiedName } }),
  struct<K.EndpointSlice>('EndpointSlice', { optional: ['endpoints'], rules: [addresses, unique('ports', 'name')] }),
  struct<K.Endpoint>('Endpoint', { formats: place }),
  struct<K.ForZone>('ForZone', { optional: ['name'] }),
  struct<K.DiscoveryV1EndpointPort>('DiscoveryV1EndpointPort', {
    formats: { name: orEmpty(dnsLabel), appProtocol: qualifiedName },
  }),
];
