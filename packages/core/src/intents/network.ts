import { serviceMembers } from './handles';
import { intent, intentMaker } from './intent';
import type { Intent, Layer } from './types/common';
import type { NetworkPolicyFields, Service, ServiceFields } from './types/network';
import type { HttpRouteFields, IngressFields } from './types/routes';

const serviceMaker = intentMaker(serviceMembers);

/** A Service. A workload's `expose` is shorthand for one of these. */
export function service(name: string, props: Layer<ServiceFields>): Service {
  return intent(service, 'Service', name, props, serviceMaker);
}

/** An Ingress. */
export function ingress(name: string, props: Layer<IngressFields>): Intent<'Ingress', IngressFields> {
  return intent(ingress, 'Ingress', name, props);
}

/** A Gateway API HTTPRoute. The cluster must already have that API's definitions. */
export function httpRoute(name: string, props: Layer<HttpRouteFields>): Intent<'HTTPRoute', HttpRouteFields> {
  return intent(httpRoute, 'HTTPRoute', name, props);
}

/** A NetworkPolicy. A workload's `network` is shorthand for one that selects only its pods. */
export function networkPolicy(
  name: string,
  props: Layer<NetworkPolicyFields>,
): Intent<'NetworkPolicy', NetworkPolicyFields> {
  return intent(networkPolicy, 'NetworkPolicy', name, props);
}
