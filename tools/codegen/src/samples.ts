import type { Json } from '@kubeloom/lab';
import { structOf, type Api, type Shape } from './model';

/** An object in which one struct occurs, and where. */
export interface Sample {
  readonly object: Json;
  readonly path: readonly (string | number)[];
}

const ADMISSION = 'admissionregistration.k8s.io/v1';
const metadata = { name: 'sample' };
const rule = { operations: ['CREATE'], apiGroups: [''], apiVersions: ['v1'], resources: ['pods'] };
const matchConditions = [{ name: 'always', expression: 'true' }];
const webhook = { name: 'a.kubeloom.test', admissionReviewVersions: ['v1'], sideEffects: 'None', matchConditions };
const webhooks = [{ ...webhook, rules: [rule], clientConfig: { service: { name: 'a', namespace: 'a' } } }];

// The server shows these kinds to no webhook, so their samples have to be valid.
const VALID_SAMPLES = [
  { kind: 'MutatingWebhookConfiguration', webhooks },
  { kind: 'ValidatingWebhookConfiguration', webhooks },
  {
    kind: 'ValidatingAdmissionPolicy',
    spec: {
      paramKind: { apiVersion: 'v1', kind: 'ConfigMap' },
      matchConstraints: { resourceRules: [rule] },
      validations: [{ expression: 'true' }],
      auditAnnotations: [{ key: 'a', valueExpression: '"a"' }],
      variables: matchConditions,
    },
  },
  {
    kind: 'ValidatingAdmissionPolicyBinding',
    spec: { policyName: 'a', validationActions: ['Deny'], paramRef: { name: 'a', parameterNotFoundAction: 'Deny' } },
  },
];

// Without these, the server discards a whole struct.
const SETTINGS: Readonly<Record<string, object>> = { Service: { spec: { sessionAffinity: 'ClientIP' } } };

/** A sample for every struct, by its id. Each is as bare as can be, so that only the server's defaults fill it. */
export function samplesOf(api: Api): Map<string, Sample> {
  const samples = new Map<string, Sample>();

  /** Follows `shape` down from `path`. A bare sample grows as it goes; a valid one is only searched. */
  function visit(shape: Shape, object: Json, path: Sample['path'], grow: boolean): void {
    const step = (next: Shape, key: string | number): void => visit(next, object, [...path, key], grow);
    if (shape.is === 'list') return step(shape.item, 0);
    if (shape.is === 'map') return step(shape.value, 'a');
    if (shape.is === 'scalar' || samples.has(shape.id)) return;
    const present = valueAt(object, path) !== undefined;
    if (!present && !grow) return;
    samples.set(shape.id, { object: present ? object : withValue(object, path, {}), path });
    for (const field of structOf(api, shape.id).fields) step(field.shape, field.name);
  }

  // Admission plugins add to a Pod, but leave a PodTemplate alone; and nested metadata is free of the request's rules.
  const order = (kind: string, apiVersion: string): number =>
    kind === 'PodTemplate' ? 0 : apiVersion === ADMISSION ? 2 : 1;
  const kinds = api.kinds.toSorted((a, b) => order(a.kind, a.apiVersion) - order(b.kind, b.apiVersion));
  for (const { apiVersion, kind, id } of kinds) {
    const valid = VALID_SAMPLES.find((sample) => sample.kind === kind);
    const object = { apiVersion, kind, metadata, ...SETTINGS[kind], ...valid };
    if (kind === 'PodTemplate') {
      const template = structOf(api, id).fields.find(({ name }) => name === 'template');
      if (template) visit(template.shape, object, ['template'], true);
    }
    visit({ is: 'struct', id }, object, [], !valid);
  }
  return samples;
}

export function valueAt(root: Json, path: Sample['path']): Json {
  return path.reduce((value, step) => value?.[step], root);
}

/** A copy with one value set, and whatever leads to it made. */
export function withValue(root: Json, [step, ...rest]: Sample['path'], value: unknown): Json {
  if (step === undefined) return value;
  const copy = typeof step === 'number' ? [...(root ?? [])] : { ...root };
  copy[step] = withValue(copy[step], rest, value);
  return copy;
}
