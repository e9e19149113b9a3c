import type * as k8s from '../../generated/types';
import type { Input } from '../../inputs/types';
import type { CompanionFields, Intent, IntentFields, Labelled, OneOrMore, Reference, StringMap } from './common';
import type { PodOwner } from './scheduling';

/**
 * A Service's port: its number, or Kubernetes' own fields. With no `targetPort` it targets the container port of the
 * same name, or else of the same number, and takes that port's protocol.
 */
export type ServicePort = number | Omit<k8s.ServicePort, 'name'>;

/** A Service's spec, without its selector. */
export interface ServiceSpecFields extends Omit<k8s.ServiceSpec, 'ports' | 'selector'> {
  /** By name, or as a list for a port with no name. Default: each of the workload's ports, under its own number. */
  readonly ports?: Readonly<Record<string, ServicePort>> | readonly (number | k8s.ServicePort)[];
}

/** The Service that comes with a workload. */
export interface Expose extends ServiceSpecFields, CompanionFields<k8s.Service> {}

/** What `service` takes. */
export interface ServiceFields extends ServiceSpecFields, IntentFields<k8s.Service> {
  /** The workload behind it. Default: the pods of `selector`. */
  readonly to?: PodOwner;
  /** Pod labels, in place of `to`. With neither, the Service selects nothing, as an ExternalName does. */
  readonly selector?: StringMap;
}

/** Options of `url`. */
export interface UrlOptions {
  /** Default: `https` for a port named `https` or numbered 443, and otherwise `http`. */
  readonly scheme?: string | Input<string>;
}

/** Something that pods can call through a Service. */
export interface Addressable {
  /**
   * The address of one of the Service's ports, such as `http://web:80`. It has the namespace only when the intent
   * itself has one, so give it one for callers in other namespaces. A headless Service gives its pods' port.
   * Throws when there is no such port.
   * @param port - Its name or number. Default: the first.
   */
  url(port?: string | number | Input<number>, options?: UrlOptions): string;
}

/** A Service whose ports are known. */
export interface ServiceReference extends Reference<'Service'>, Addressable {
  /** The numbers of its named ports. */
  readonly ports: Readonly<Record<string, number>>;
}

/** A Service. */
export interface Service extends Intent<'Service', ServiceFields>, ServiceReference, Labelled {}

/** The other end of a connection. A Service stands for the pods behind it, and a Namespace for all of its pods. */
export type Peer = PodOwner | Reference<'Service' | 'Namespace'> | 'self' | 'anywhere' | k8s.NetworkPolicyPeer;

/** Peers that are allowed on some ports only. */
export interface PeerOnPorts {
  readonly peer: OneOrMore<Peer>;
  /** The receiving pods' ports, by number or name. One with no protocol takes that of the port that they declare. */
  readonly ports: readonly (number | string | k8s.NetworkPolicyPort)[];
}

/** The egress rules that let pods reach the cluster's DNS. `[]` adds none. */
export type DnsRules = OneOrMore<k8s.NetworkPolicyEgressRule>;

/** Who may connect. */
export interface NetworkRules {
  /** The only peers that may connect to the pods; `[]` denies all. Default: this policy does not limit ingress. */
  readonly allowFrom?: readonly (Peer | PeerOnPorts)[];
  /** The only peers that the pods may connect to, apart from DNS. Default: this policy does not limit egress. */
  readonly allowTo?: readonly (Peer | PeerOnPorts)[];
}

/** The NetworkPolicy that comes with a workload. */
export interface Network extends NetworkRules, CompanionFields<k8s.NetworkPolicy> {
  /** Who may also reach the scraped port, if the workload has `scrape` and `allowFrom`. Default: no one. */
  readonly allowScrapeFrom?: readonly Peer[];
}

/** What `networkPolicy` takes. `allowFrom` and `allowTo` add to Kubernetes' own `ingress` and `egress`. */
export interface NetworkPolicyFields
  extends NetworkRules, Omit<k8s.NetworkPolicySpec, 'podSelector'>, IntentFields<k8s.NetworkPolicy> {
  /** The pods that it applies to. Default: every pod in the namespace. */
  readonly podSelector?: PodOwner | k8s.LabelSelector;
}
