import type * as K from '../../generated/types';
import { among, orEmpty, someText, text } from '../formats/define';
import { isSubdomain, qualifiedName, serviceName, subdomain } from '../formats/names';
import { between, portNumber } from '../formats/numbers';
import { absolutePath } from '../formats/paths';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { show } from '../wording';
import { exactlyOne, joined, unique } from './combinators';

const webhookName = text(
  'name/invalid',
  'a valid name for a webhook',
  'Use a domain name of three parts or more, such as "pods.example.com".',
  (name) => isSubdomain(name) && name.split('.').length > 2,
);
const lowerCaseWord = { ...serviceName, what: 'a valid name' };

/** The name of these objects is given by their spec. */
function namedAfter(name: string | null | undefined, parts: readonly (string | null | undefined)[], at: Cursor): void {
  const wanted = parts.join('.');
  if (!name || joined(...parts) === null || name === wanted) return;
  at.report(
    'name/invalid',
    `The name ${show(name)} does not follow from the spec.`,
    `Name it ${show(wanted)}.`,
    'metadata',
    'name',
  );
}

function oneStoredVersion({ versions }: Seen<K.CustomResourceDefinitionSpec>, at: Cursor): void {
  if (!versions || versions.some(({ name, storage }) => !name || storage === null)) return;
  const stored = versions.filter(({ storage }) => storage).length;
  if (stored !== 1)
    at.report('schema/one-of', `${stored} versions have storage set.`, 'Set it on exactly one.', 'versions');
}

/** The kinds that extend the server. Their CEL and their OpenAPI schemas are left to it. */
export const extensionSpecs = [
  ...['Mutating', 'Validating'].flatMap((type) => [
    struct<K.ValidatingWebhookConfiguration>(`${type}WebhookConfiguration`, { rules: [unique('webhooks', 'name')] }),
    struct<K.ValidatingWebhook>(`${type}Webhook`, {
      formats: {
        name: webhookName,
        admissionReviewVersions: lowerCaseWord,
        timeoutSeconds: between(1, 30),
        sideEffects: among('None', 'NoneOnDryRun'),
      },
      rules: [unique('admissionReviewVersions'), unique('matchConditions', 'name')],
    }),
  ]),
  struct<K.MutatingWebhook>('MutatingWebhook', { formats: { reinvocationPolicy: among('Never', 'IfNeeded') } }),
  struct<K.ValidatingAdmissionPolicyBindingSpec>('ValidatingAdmissionPolicyBindingSpec', {
    required: ['policyName', 'validationActions'],
    formats: { policyName: subdomain },
    rules: [unique('validationActions')],
  }),
  struct<K.MatchCondition>('MatchCondition', { formats: { name: qualifiedName } }),
  struct<K.WebhookClientConfig>('WebhookClientConfig', {
    // A URL may hold credentials, so it is not a format, whose message would print it.
    rules: [
      exactlyOne('url', 'service'),
      ({ url }, at) => {
        if (typeof url !== 'string' || /^https:\/\/[^/@?#]+(\/[^?#]*)?$/.test(url)) return;
        at.report(
          'value/malformed',
          'url is not a plain HTTPS URL.',
          'Start it with "https://", and leave out any user, query and fragment.',
          'url',
        );
      },
    ],
  }),
  struct<K.ServiceReference>('ServiceReference', { formats: { port: portNumber, path: orEmpty(absolutePath) } }),
  ...['RuleWithOperations', 'NamedRuleWithOperations'].map((name) =>
    struct<K.RuleWithOperations>(name, {
      required: ['operations', 'apiGroups', 'apiVersions', 'resources'],
      formats: { scope: among('*', 'Cluster', 'Namespaced'), apiVersions: someText, resources: someText },
    }),
  ),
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
    rules: [unique('versions', 'name'), oneStoredVersion],
  }),
  struct<K.CustomResourceDefinitionNames>('CustomResourceDefinitionNames', {
    formats: { plural: lowerCaseWord, singular: lowerCaseWord, shortNames: lowerCaseWord, categories: lowerCaseWord },
  }),
  struct<K.CustomResourceDefinitionVersion>('CustomResourceDefinitionVersion', {
    required: ['schema'],
    optional: ['served', 'storage'],
    formats: { name: lowerCaseWord },
  }),
];
