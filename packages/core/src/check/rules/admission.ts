import type * as K from '../../generated/types';
import { among, someText, text } from '../formats/define';
import { isSubdomain, letterFirst, pathSegment, qualifiedName, subdomain } from '../formats/names';
import { between } from '../formats/numbers';
import type { Cursor } from '../walk/cursor';
import { struct, type Constraint, type Seen } from '../walk/spec';
import { exactlyOne, isEmpty, unique } from './combinators';

const webhookName = text(
  'name/invalid',
  'a valid name for a webhook',
  'Use a domain name with at least three segments, such as "pods.example.com".',
  (name) => isSubdomain(name) && name.split('.').length > 2,
);
const apiVersion = text('value/malformed', 'an API version', 'Use a value such as "apps/v1".', (value) => {
  const [version = '', group, ...rest] = value.split('/').reverse();
  return !rest.length && letterFirst.test(version) && (!group || isSubdomain(group));
});

export const lowerCaseWord = { ...letterFirst, what: 'a valid name' };

/** A webhook must speak a version that the server does. */
export function knownReviewVersion<T>(key: keyof T & string): Constraint<T> {
  return (node, at) => {
    const versions = (node as Record<string, readonly (string | null)[] | null | undefined>)[key];
    if (!versions?.length || versions.some((each) => each === null || each === 'v1' || each === 'v1beta1')) return;
    at.report('schema/unsupported-value', `${key} has no version that the API server supports.`, 'Add "v1".', key);
  };
}

function wildcardsStandAlone(rule: Seen<K.RuleWithOperations>, at: Cursor): void {
  for (const key of ['operations', 'apiGroups', 'apiVersions', 'resources'] as const) {
    const values: readonly (string | null)[] = rule[key] ?? [];
    const all = key === 'resources' ? '*/*' : '*';
    if (values.length < 2 || !values.includes(all)) continue;
    at.report(
      'schema/conflicting-fields',
      `${key} has "${all}" together with other items.`,
      `Remove "${all}", or remove the other items.`,
      key,
    );
  }
}

function hasSomethingToDo(spec: Seen<K.ValidatingAdmissionPolicySpec>, at: Cursor): void {
  if (spec.matchConstraints && isEmpty(spec.matchConstraints.resourceRules)) {
    at.report('schema/missing-field', 'The policy matches no resource.', 'Set resourceRules.', 'matchConstraints');
  }
  if (!isEmpty(spec.validations) || !isEmpty(spec.auditAnnotations)) return;
  at.report(
    'schema/missing-field',
    'The policy has no validations and no auditAnnotations.',
    'Set validations or auditAnnotations.',
    'validations',
  );
}

function deniesOrWarns({ validationActions: actions }: Seen<K.ValidatingAdmissionPolicyBindingSpec>, at: Cursor): void {
  if (!actions?.includes('Deny') || !actions.includes('Warn')) return;
  at.report(
    'schema/conflicting-fields',
    '"Deny" and "Warn" cannot be used together.',
    'Remove one of them.',
    'validationActions',
  );
}

/** Webhooks and admission policies. Their CEL is left to the server. */
export const admissionSpecs = [
  ...['Mutating', 'Validating'].flatMap((type) => [
    struct<K.ValidatingWebhookConfiguration>(`${type}WebhookConfiguration`, { rules: [unique('webhooks', 'name')] }),
    struct<K.ValidatingWebhook>(`${type}Webhook`, {
      formats: {
        name: webhookName,
        admissionReviewVersions: lowerCaseWord,
        timeoutSeconds: between(1, 30),
        sideEffects: among('None', 'NoneOnDryRun'),
      },
      rules: [
        unique('admissionReviewVersions'),
        knownReviewVersion('admissionReviewVersions'),
        unique('matchConditions', 'name'),
      ],
    }),
  ]),
  struct<K.MutatingWebhook>('MutatingWebhook', { formats: { reinvocationPolicy: among('Never', 'IfNeeded') } }),
  struct<K.MatchCondition>('MatchCondition', { formats: { name: qualifiedName } }),
  ...['RuleWithOperations', 'NamedRuleWithOperations'].map((name) =>
    struct<K.RuleWithOperations>(name, {
      required: ['operations', 'apiGroups', 'apiVersions', 'resources'],
      formats: { scope: among('*', 'Cluster', 'Namespaced'), apiVersions: someText, resources: someText },
      rules: [wildcardsStandAlone],
    }),
  ),
  struct<K.NamedRuleWithOperations>('NamedRuleWithOperations', {
    formats: { resourceNames: pathSegment },
    rules: [unique('resourceNames')],
  }),
  ...['', 'Binding'].map((end) => struct<{ spec: object }>(`ValidatingAdmissionPolicy${end}`, { required: ['spec'] })),
  struct<K.ValidatingAdmissionPolicySpec>('ValidatingAdmissionPolicySpec', {
    required: ['matchConstraints'],
    rules: [hasSomethingToDo, unique('auditAnnotations', 'key'), unique('matchConditions', 'name')],
  }),
  struct<K.Validation>('Validation', { formats: { reason: among('Forbidden', 'Invalid', 'RequestEntityTooLarge') } }),
  struct<K.ParamKind>('ParamKind', { required: ['apiVersion', 'kind'], formats: { apiVersion } }),
  struct<K.ValidatingAdmissionPolicyBindingSpec>('ValidatingAdmissionPolicyBindingSpec', {
    required: ['policyName', 'validationActions'],
    formats: { policyName: subdomain },
    rules: [unique('validationActions'), deniesOrWarns],
  }),
  struct<K.ParamRef>('ParamRef', {
    required: ['parameterNotFoundAction'],
    formats: { name: pathSegment, parameterNotFoundAction: among('Allow', 'Deny') },
    rules: [exactlyOne('name', 'selector')],
  }),
];
