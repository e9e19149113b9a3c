import type * as K from '../../generated/types';
import { among, orEmpty, text } from '../formats/define';
import { isSubdomain, subdomain } from '../formats/names';
import { between, portNumber } from '../formats/numbers';

import type { Cursor } from '../walk/cursor';
import { struct, type Format, type Seen } from '../walk/spec';
import { show } from '../../diagnostics/wording';
import { knownReviewVersion, lowerCaseWord } from './admission';
import { exactlyOne, forbid, joined, neededWhen, onlyWhen, unique } from './combinators';

const servicePath = text(
  'value/malformed',
  'a valid path for a webhook',
  'Start it with "/", and make each segment a lower-case DNS name.',
  (path) =>
    path === '' ||
    path === '/' ||
    (path.startsWith('/') && path.slice(1).replace(/\/$/, '').split('/').every(isSubdomain)),
);
const kindName = text('name/invalid', 'a valid kind', 'Use letters and digits, as in "Widget".', (kind) =>
  lowerCaseWord.test(kind.toLowerCase()),
);
const jsonPath = text('value/malformed', 'a JSON path', 'Start it with ".", as in ".spec.size".', /^\./);
const below = (...roots: string[]): Format =>
  text('value/malformed', `a path below ${roots.join(' or ')}`, `Use a value such as "${roots[0]}.replicas".`, (path) =>
    roots.some((root) => path.startsWith(`${root}.`)),
  );

/** The name of these objects is given by their spec. */
function namedAfter(name: string | null | undefined, parts: readonly (string | null | undefined)[], at: Cursor): void {
  const wanted = parts.join('.');
  if (!name || joined(...parts) === null || name === wanted) return;
  at.report(
    'name/invalid',
    `The name ${show(name)} does not match the spec.`,
    `Name it ${show(wanted)}.`,
    'metadata',
    'name',
  );
}

function oneStoredVersion({ versions }: Seen<K.CustomResourceDefinitionSpec>, at: Cursor): void {
  if (!versions || versions.some(({ name, storage }) => !name || storage === null)) return;
  const stored = versions.filter(({ storage }) => storage).length;
  if (stored !== 1)
    at.report('schema/one-of', `${stored} versions have storage: true.`, 'Set it on exactly one version.', 'versions');
}

/** The kinds that extend the server. */
export const extensionSpecs = [
  struct<K.WebhookClientConfig>('WebhookClientConfig', {
    // A URL may hold credentials, so it is not a format, whose message would print it.
    rules: [
      exactlyOne('url', 'service'),
      ({ url }, at) => {
        if (typeof url !== 'string' || /^https:\/\/[^/@?#]+(\/[^?#]*)?$/.test(url)) return;
        at.report(
          'value/malformed',
          'url is not a plain HTTPS URL.',
          'Start it with "https://", and remove any user name, query and fragment.',
          'url',
        );
      },
    ],
  }),
  struct<K.ServiceReference>('ServiceReference', { formats: { port: portNumber, path: servicePath } }),
  struct<K.APIService>('APIService', {
    required: ['spec'],
    rules: [({ metadata, spec }, at) => spec && namedAfter(metadata?.name, [spec.version, spec.group], at)],
  }),
  struct<K.APIServiceSpec>('APIServiceSpec', {
    required: ['version'],
    formats: {
      group: subdomain,
      version: lowerCaseWord,
      groupPriorityMinimum: between(1, 20_000),
      versionPriority: between(1, 1000),
    },
    rules: [
      (spec, at) => {
        if (!spec.insecureSkipTLSVerify || (spec.service !== undefined && !spec.caBundle)) return;
        forbid(spec, ['insecureSkipTLSVerify'], spec.caBundle ? 'together with caBundle' : 'without service', at);
      },
    ],
  }),
  struct<K.ApiregistrationV1ServiceReference>('ApiregistrationV1ServiceReference', {
    required: ['name', 'namespace'],
    formats: { port: portNumber },
  }),
  struct<K.CustomResourceDefinition>('CustomResourceDefinition', {
    rules: [({ metadata, spec }, at) => spec?.names && namedAfter(metadata?.name, [spec.names.plural, spec.group], at)],
  }),
  struct<K.CustomResourceDefinitionSpec>('CustomResourceDefinitionSpec', {
    formats: { group: subdomain, scope: among('Namespaced', 'Cluster') },
    rules: [
      unique('versions', 'name'),
      oneStoredVersion,
      (spec, at) => spec.preserveUnknownFields && forbid(spec, ['preserveUnknownFields'], 'here, only in a schema', at),
    ],
  }),
  struct<K.CustomResourceDefinitionNames>('CustomResourceDefinitionNames', {
    formats: {
      kind: kindName,
      listKind: kindName,
      plural: lowerCaseWord,
      singular: lowerCaseWord,
      shortNames: lowerCaseWord,
      categories: lowerCaseWord,
    },
  }),
  struct<K.CustomResourceDefinitionVersion>('CustomResourceDefinitionVersion', {
    required: ['schema'],
    optional: ['served', 'storage'],
    formats: { name: lowerCaseWord },
    rules: [onlyWhen(['deprecated', true], 'deprecationWarning')],
  }),
  struct<K.CustomResourceColumnDefinition>('CustomResourceColumnDefinition', {
    formats: { type: among('integer', 'number', 'string', 'boolean', 'date'), jsonPath },
  }),
  struct<K.CustomResourceSubresourceScale>('CustomResourceSubresourceScale', {
    formats: {
      specReplicasPath: below('.spec'),
      statusReplicasPath: below('.status'),
      labelSelectorPath: orEmpty(below('.status', '.spec')),
    },
  }),
  struct<K.CustomResourceConversion>('CustomResourceConversion', {
    formats: { strategy: among('None', 'Webhook') },
    rules: [neededWhen(['strategy', 'Webhook'], 'webhook')],
  }),
  struct<K.WebhookConversion>('WebhookConversion', {
    optional: ['conversionReviewVersions'],
    rules: [knownReviewVersion('conversionReviewVersions')],
  }),
];
