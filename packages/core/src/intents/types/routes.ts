import type * as k8s from '../../generated/types';
import type { KubernetesObject } from '../../values/objects';
import type { IntentFields, Reference } from './common';
import type { RouteFilter } from './route-filters';
import type { PodOwner } from './scheduling';

/** A Service, or a workload that has `expose`. */
export type Backend = Reference<'Service'> | PodOwner;

/** One port of a backend. */
export interface BackendPort {
  readonly to: Backend;
  /** The Service's port, by name or number. Default: its first. */
  readonly port?: string | number;
}

/** Where an Ingress sends requests. */
export type IngressBackend = Backend | BackendPort | k8s.IngressBackend;

/** One path of an Ingress rule, in Kubernetes' own shape. */
export interface IngressPath extends Partial<Omit<k8s.HTTPIngressPath, 'backend'>> {
  /** The default `pathType` is `'Prefix'`. */
  readonly backend: IngressBackend;
}

/** The paths of one host. */
export interface IngressRule {
  /** Default: every host. */
  readonly host?: string;
  /** Backends by path prefix. They come after those of `http`. Default: none. */
  readonly paths?: Readonly<Record<string, IngressBackend>>;
  /** Kubernetes' own shape, for other path types. Default: none. */
  readonly http?: { readonly paths: readonly IngressPath[] };
}

/** A certificate and the hosts that it serves. */
export interface IngressTls extends Omit<k8s.IngressTLS, 'secretName'> {
  /** Default: the controller's default certificate. */
  readonly secretName?: Reference<'Secret'> | string;
}

/** What `ingress` takes. */
export interface IngressFields
  extends Omit<k8s.IngressSpec, 'rules' | 'tls' | 'defaultBackend'>, IntentFields<k8s.Ingress> {
  /** Default: everything goes to `defaultBackend`. */
  readonly rules?: readonly IngressRule[];
  /** Default: plain HTTP. */
  readonly tls?: readonly IngressTls[];
  /** Default: the controller answers what no rule matches. */
  readonly defaultBackend?: IngressBackend;
}

/** The Gateway API's reference to an object. */
export interface RouteObjectRef {
  readonly name: string;
  /** Default: the Gateway API's for a parent, and the core group for a backend. */
  readonly group?: string;
  /** Default: `Gateway` for a parent, and `Service` for a backend. */
  readonly kind?: string;
  /** Default: the route's own. */
  readonly namespace?: string;
  /** Default: every port of a parent. A Service backend needs one. */
  readonly port?: number;
}

/** A Gateway, or one of its listeners when `sectionName` is given. */
export type RouteParent =
  | Reference<'Gateway'>
  | (({ readonly to: Reference<'Gateway'>; readonly port?: number } | RouteObjectRef) & {
      readonly sectionName?: string;
    });

/** A header or query parameter to match. */
export interface RouteValueMatch {
  /** Default: `'Exact'`. */
  readonly type?: 'Exact' | 'RegularExpression';
  readonly name: string;
  readonly value: string;
}

/** Matches the requests that meet all of its conditions. */
export interface RouteMatch {
  /** A string is a prefix. Default: every path. */
  readonly path?: string | { readonly type?: 'Exact' | 'PathPrefix' | 'RegularExpression'; readonly value: string };
  /** Default: any. */
  readonly headers?: readonly RouteValueMatch[];
  /** Default: any. */
  readonly queryParams?: readonly RouteValueMatch[];
  /** Default: any. */
  readonly method?: 'GET' | 'HEAD' | 'POST' | 'PUT' | 'DELETE' | 'CONNECT' | 'OPTIONS' | 'TRACE' | 'PATCH';
}

/** Where a route sends requests. The default `weight` is 1. */
export type RouteBackend =
  Backend | ((BackendPort | RouteObjectRef) & { readonly weight?: number; readonly filters?: readonly RouteFilter[] });

/** One rule of an HTTPRoute. */
export interface RouteRule {
  /** Default: the rule has no name. */
  readonly name?: string;
  /** Any of these. Default: every request. */
  readonly matches?: readonly RouteMatch[];
  /** Default: requests pass unchanged. */
  readonly filters?: readonly RouteFilter[];
  /** Default: none, so a filter such as a redirect must respond. */
  readonly backendRefs?: readonly RouteBackend[];
  /** Default: the Gateway's own. */
  readonly timeouts?: { readonly request?: string; readonly backendRequest?: string };
}

/** What `httpRoute` takes. */
export interface HttpRouteFields extends IntentFields<KubernetesObject> {
  /** Default: no Gateway serves the route. */
  readonly parentRefs?: readonly RouteParent[];
  /** Default: every host of the listener. */
  readonly hostnames?: readonly string[];
  /** Default: none. */
  readonly rules?: readonly RouteRule[];
}
