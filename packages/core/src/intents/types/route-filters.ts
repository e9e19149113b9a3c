// A field that takes one of a few words is typed to take any string too, as a filter kept in a variable has no
// literal types. The checks hold it to those words.

/** A header and its value. */
export interface RouteHeader {
  readonly name: string;
  readonly value: string;
}

/** Changes to the headers of a request or a response. */
export interface RouteHeaderChanges {
  /** Headers that replace those of the same name. Default: none. */
  readonly set?: readonly RouteHeader[];
  /** Values to add to a header's own. Default: none. */
  readonly add?: readonly RouteHeader[];
  /** The names of headers to remove. Default: none. */
  readonly remove?: readonly string[];
}

/** A new path, given in the field that `type` names. */
export interface RoutePathChange {
  readonly type: 'ReplaceFullPath' | 'ReplacePrefixMatch' | (string & {});
  /** Only for the type `ReplaceFullPath`. */
  readonly replaceFullPath?: string;
  /** Replaces the prefix that the rule matches. For the type `ReplacePrefixMatch` only. */
  readonly replacePrefixMatch?: string;
}

/** Changes to the URL that the backend gets. */
export interface RouteRewrite {
  /** Default: the request's. */
  readonly hostname?: string;
  /** Default: the request's. */
  readonly path?: RoutePathChange;
}

/** An answer that sends the client to another URL. */
export interface RouteRedirect extends RouteRewrite {
  /** Default: the request's. */
  readonly scheme?: 'http' | 'https' | (string & {});
  /** Default: the usual port of `scheme` when that is given, and otherwise the listener's. */
  readonly port?: number;
  /** 301, 302, 303, 307 or 308. Default: 302. */
  readonly statusCode?: number;
}

/** A second backend that gets copies of requests. Its answers are ignored. */
export interface RouteMirror {
  /** A Service, unless it gives `group` and `kind`. A Service needs `port`. */
  readonly backendRef: {
    readonly name: string;
    readonly group?: string;
    readonly kind?: string;
    readonly namespace?: string;
    readonly port?: number;
  };
  /** The share of requests to copy. Default: all. */
  readonly percent?: number;
  /** In place of `percent`. The default `denominator` is 100. */
  readonly fraction?: { readonly numerator: number; readonly denominator?: number };
}

/** What browsers may do from other origins. */
export interface RouteCors {
  /** Such as `'https://*.example.com'`, or `'*'` alone. Default: none. */
  readonly allowOrigins?: readonly string[];
  /** Default: only the methods that browsers always allow. */
  readonly allowMethods?: readonly string[];
  /** Default: only the headers that browsers always allow. */
  readonly allowHeaders?: readonly string[];
  /** The response headers that a script may read. Default: only those that browsers always show. */
  readonly exposeHeaders?: readonly string[];
  /** Default: false. */
  readonly allowCredentials?: boolean;
  /** For how many seconds a browser may keep the answer to a preflight request. Default: 5. */
  readonly maxAge?: number;
}

/** A Gateway API filter: its `type`, and its settings under the field that the type names. */
export interface RouteFilter {
  readonly type:
    | 'RequestHeaderModifier'
    | 'ResponseHeaderModifier'
    | 'RequestRedirect'
    | 'URLRewrite'
    | 'RequestMirror'
    | 'CORS'
    | 'ExtensionRef'
    | (string & {});
  /** For the type `RequestHeaderModifier` only. */
  readonly requestHeaderModifier?: RouteHeaderChanges;
  /** For the type `ResponseHeaderModifier` only. */
  readonly responseHeaderModifier?: RouteHeaderChanges;
  /** For the type `RequestRedirect` only. */
  readonly requestRedirect?: RouteRedirect;
  /** For the type `URLRewrite` only. */
  readonly urlRewrite?: RouteRewrite;
  /** For the type `RequestMirror` only. */
  readonly requestMirror?: RouteMirror;
  /** For the type `CORS` only. */
  readonly cors?: RouteCors;
  /** A filter that the Gateway's own implementation defines. For the type `ExtensionRef` only. */
  readonly extensionRef?: { readonly group: string; readonly kind: string; readonly name: string };
  /** The settings of a type that the Gateway API has added since, or has only in its experimental channel. */
  readonly [settings: string]: unknown;
}
