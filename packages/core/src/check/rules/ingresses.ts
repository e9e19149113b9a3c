import type * as K from '../../generated/types';
import { among, orEmpty, text } from '../formats/define';
import { dnsLabel, domainPrefixedPath, pathSegment, serviceName, subdomain } from '../formats/names';
import { hostPattern, parseIp } from '../formats/network';
import { portName, portNumber } from '../formats/numbers';
import { absolutePath } from '../formats/paths';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { show } from '../../diagnostics/wording';
import { atLeastOne, checkFormat, checkNamed, exactlyOne, exactlyWhen, withDefault } from './combinators';

const CLASS_ANNOTATION = 'kubernetes.io/ingress.class';

const urlPath = text(
  'value/malformed',
  'a plain absolute path',
  'Start it with "/", and do not use "//", "%2F" or the segments "." and "..".',
  (path) => path.startsWith('/') && !/\/\/|%2f|\/\.\.?(\/|$)/i.test(path),
);

function path({ path: written, pathType }: Seen<K.HTTPIngressPath>, at: Cursor): void {
  if (pathType)
    checkFormat(
      withDefault(written, ''),
      pathType === 'ImplementationSpecific' ? orEmpty(absolutePath) : urlPath,
      at,
      'path',
    );
}

function resourceBackend({ resource }: Seen<K.IngressBackend>, at: Cursor): void {
  checkNamed(resource, at, 'resource');
  checkFormat(resource?.apiGroup, subdomain, at, 'resource', 'apiGroup');
  checkFormat(resource?.kind, pathSegment, at, 'resource', 'kind');
  checkFormat(resource?.name, pathSegment, at, 'resource', 'name');
}

function oneClass({ metadata, spec }: Seen<K.Ingress>, at: Cursor): void {
  const annotated = metadata?.annotations?.[CLASS_ANNOTATION];
  if (typeof annotated !== 'string' || !spec?.ingressClassName || annotated === spec.ingressClassName) return;
  const message = `The annotation says ${show(annotated)}, but ingressClassName is ${show(spec.ingressClassName)}.`;
  at.report(
    'schema/conflicting-fields',
    message,
    'Remove the annotation.',
    'metadata',
    'annotations',
    CLASS_ANNOTATION,
  );
}

export const ingressSpecs = [
  struct<K.IngressClass>('IngressClass', { required: ['spec'] }),
  struct<K.IngressClassSpec>('IngressClassSpec', {
    required: ['controller'],
    formats: { controller: domainPrefixedPath },
  }),
  struct<K.IngressClassParametersReference>('IngressClassParametersReference', {
    formats: {
      apiGroup: subdomain,
      kind: pathSegment,
      name: pathSegment,
      namespace: dnsLabel,
      scope: among('Cluster', 'Namespace'),
    },
    rules: exactlyWhen(['scope', 'Namespace'], 'namespace'),
  }),
  struct<K.Ingress>('Ingress', { required: ['spec'], rules: [oneClass] }),
  struct<K.IngressSpec>('IngressSpec', {
    formats: { ingressClassName: subdomain },
    rules: [atLeastOne('rules', 'defaultBackend')],
  }),
  struct<K.IngressRule>('IngressRule', {
    formats: { host: { ...hostPattern, test: (host) => hostPattern.test(host) && !parseIp(String(host)) } },
  }),
  struct<K.IngressTLS>('IngressTLS', { formats: { hosts: hostPattern, secretName: subdomain } }),
  struct<K.HTTPIngressRuleValue>('HTTPIngressRuleValue', {}),
  struct<K.HTTPIngressPath>('HTTPIngressPath', { rules: [path] }),
  struct<K.IngressBackend>('IngressBackend', { rules: [exactlyOne('service', 'resource'), resourceBackend] }),
  struct<K.IngressServiceBackend>('IngressServiceBackend', { required: ['port'], formats: { name: serviceName } }),
  struct<K.ServiceBackendPort>('ServiceBackendPort', {
    formats: { name: portName, number: portNumber },
    rules: [exactlyOne('name', 'number')],
  }),
];
