// Random policies about the fields that real objects have, as the server shows them.
import type { Json } from '@kubeloom/lab';
import type { Random } from '../../testing/random';

export const ADMISSION = 'admissionregistration.k8s.io/v1';
export const TIERS = ['gold', 'silver'];

/** An object as the server's admission sees it, and its resource. */
export interface Sample {
  readonly object: Json;
  readonly resource: string;
}

const quote = JSON.stringify;
const isName = (key: string) => /^[a-z]\w*$/i.test(key) && !['in', 'null', 'true', 'false'].includes(key);
const isMap = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** What no manifest says and no policy could ask of one. A few tests read these all the same. */
const VOLATILE = ['uid', 'creationTimestamp', 'managedFields', 'resourceVersion', 'generation', 'status'];

function ofText(at: string, text: string, { pick, int }: Random): string {
  const [start, end] = [text.slice(0, int(1, 4)), text.slice(-int(1, 4))];
  return pick([
    `${at} == ${quote(text)}`,
    `${at} != ${quote(text)}`,
    `${at} in [${quote(text)}, 'other']`,
    `${at}.startsWith(${quote(start)})`,
    `${at}.startsWith(${quote(start)}) || ${at}.endsWith(${quote(end)})`,
    `${at}.contains(${quote(end)})`,
    `${at}.matches('^[a-z-]+$')`,
    `size(${at}) <= ${text.length}`,
    `${at}.lowerAscii() == ${at}`,
    `${at}.split(':').size() > 1`,
    `isQuantity(${at}) && quantity(${at}).isLessThan(quantity('200Mi'))`,
    `quantity(${at}).compareTo(quantity('250m')) <= 0`,
    `${at} > 3`,
    `type(${at}) == string`,
    `has(${at}.field)`,
    `${at}.?field.orValue(1) == 1`,
    `${at} in []`,
  ]);
}

function ofList(at: string, list: Json[], random: Random, depth: number): string {
  const item = `v${depth}`;
  const body = list.length > 0 ? about(item, random.pick(list), random, depth + 1) : 'false';
  return random.pick([
    `${at}.all(${item}, ${body})`,
    `${at}.all(${item}, ${body})`,
    `${at}.exists(${item}, ${body})`,
    `${at}.exists_one(${item}, ${body})`,
    `size(${at}.filter(${item}, ${body})) == 0`,
    `${at}.map(${item}, ${body}).all(each, each)`,
    `${at}.all(i, ${item}, i > 0 || (${body}))`,
    `[${at}[${random.int(0, 1)}]].all(${item}, ${body})`,
    `size(${at}) == ${list.length}`,
    `has(${at}.field) || size(${at}) > 1`,
  ]);
}

function ofMap(at: string, map: Json, random: Random, depth: number): string {
  const { pick, chance } = random;
  const keys = Object.keys(map).filter((key) => !VOLATILE.includes(key) || chance(0.02));
  if (keys.length === 0) return pick([`size(${at}) == 0`, `${at} == {}`]);
  const key = depth === 0 && keys.includes('spec') && chance(0.6) ? 'spec' : pick(keys);
  const [field, has] = isName(key)
    ? [`${at}.${key}`, `has(${at}.${key})`]
    : [`${at}[${quote(key)}]`, `${quote(key)} in ${at}`];
  if (depth > 1 && chance(0.15))
    return pick([
      has,
      `!(${has})`,
      `${at}[?${quote(key)}].hasValue()`,
      `size(${at}) <= ${keys.length}`,
      `${at}.exists(k, k == ${quote(key)})`,
    ]);
  const inner = about(field, map[key], random, depth + 1);
  return pick([
    inner,
    `${has} && (${inner})`,
    `!(${has}) || (${inner})`,
    `!(${has}) || (${inner})`,
    `${has} ? (${inner}) : false`,
  ]);
}

/** A test of something inside `value`, which the expression `at` gives. */
function about(at: string, value: Json, random: Random, depth = 0): string {
  if (Array.isArray(value)) return ofList(at, value, random, depth);
  if (isMap(value)) return ofMap(at, value, random, depth);
  if (typeof value === 'string') return ofText(at, value.slice(0, 60), random);
  const equal = [`${at} == ${value}`, `${at} != ${value}`];
  if (typeof value !== 'number') return random.pick(equal);
  return random.pick([
    ...equal,
    `${at} > ${value}`,
    `${at} <= ${value}.5`,
    `${at} % 2 == 0`,
    `string(${at}).size() > 2`,
  ]);
}

const OF_REQUEST = [
  "request.operation == 'CREATE'",
  "request.namespace.endsWith('0')",
  'has(request.namespace)',
  "request.kind.kind != 'Pod'",
  "request.resource.resource.startsWith('d')",
  'request.resource.version == request.requestResource.version',
  'request.name == object.metadata.name',
  '!has(request.subResource)',
  'oldObject == null',
  'oldObject == null || oldObject.metadata.name == object.metadata.name',
  'oldObject.?metadata.labels.app.hasValue()',
  'namespaceObject == null',
  "namespaceObject.metadata.labels.tier == 'gold'",
  "namespaceObject.metadata.?labels.tier.orValue('') != 'silver'",
  'namespaceObject.metadata.name == object.metadata.namespace',
];
const OF_PARAMS = [
  "params.data.tier == 'gold'",
  'size(object.metadata.name) < int(params.data.longest)',
  "params.?data.tier.orValue('') == 'silver'",
  "params == null || object.kind in params.data.kinds.split(',')",
  "params.metadata.name == 'first'",
];
const UNKNOWABLE = [
  "request.userInfo.username == 'lab'",
  "!authorizer.group('').resource('pods').check('create').allowed()",
];

function selectorOf(labels: Json, { pick }: Random): Json {
  const [key, value] = pick(Object.entries({ tier: pick(TIERS), ...labels }));
  const operator = pick(['In', 'NotIn', 'Exists', 'DoesNotExist']);
  const values = operator.endsWith('In') ? [value, 'other'] : undefined;
  return pick([{ matchLabels: { [key]: value } }, { matchExpressions: [{ key, operator, values }] }]);
}

function ruleOf({ object, resource }: Sample, { pick, chance }: Random): Json {
  const [version, group = ''] = object.apiVersion.split('/').reverse();
  return {
    apiGroups: [pick([group, group, '*'])],
    apiVersions: [group === 'autoscaling' ? pick(['v1', 'v2']) : pick([version, '*'])],
    resources: [chance(0.85) ? resource : pick(['*', '*/*', `${resource}/*`, `${resource}/status`])],
    operations: pick([['CREATE', 'UPDATE'], ['CREATE', 'UPDATE'], ['CREATE'], ['*'], ['UPDATE']]),
    ...(chance(0.15) && { scope: pick(['Namespaced', 'Cluster', '*']) }),
    ...(chance(0.05) && { resourceNames: [object.metadata.name, 'web'] }),
  };
}

function narrowing(sample: Sample, samples: readonly Sample[], random: Random): Json {
  const { chance, pick } = random;
  return {
    ...(chance(0.15) && { namespaceSelector: selectorOf({ 'kubernetes.io/metadata.name': 'n0' }, random) }),
    ...(chance(0.12) && { objectSelector: selectorOf(sample.object.metadata.labels, random) }),
    ...(chance(0.1) && { excludeResourceRules: [ruleOf(pick(samples), random)] }),
    ...(chance(0.2) && { matchPolicy: pick(['Exact', 'Equivalent']) }),
  };
}

/** The parameters that the bindings name. */
export const PARAMS: Json[] = [
  ['first', 'n0', 'gold'],
  ['second', 'n0', 'silver'],
  ['first', 'n1', 'silver'],
].map(([name, namespace, tier], index) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name, namespace, labels: { tier, role: 'params' } },
  data: { tier, longest: String(8 + 4 * index), kinds: 'Pod,Service' },
}));

export function bindingOf(name: string, spec: Json = {}): Json {
  const all = { policyName: name, validationActions: ['Warn'], ...spec };
  return { apiVersion: ADMISSION, kind: 'ValidatingAdmissionPolicyBinding', metadata: { name }, spec: all };
}

export const policyOf = (name: string, spec: Json): Json => ({
  apiVersion: ADMISSION,
  kind: 'ValidatingAdmissionPolicy',
  metadata: { name },
  spec,
});

/** A policy and its binding. @param mayDeny - The server names only one policy that denies, so the others only warn. */
export function randomPolicy(name: string, samples: readonly Sample[], mayDeny: boolean, random: Random): Json[] {
  const { pick, chance } = random;
  const sample = pick(chance(0.4) ? samples.filter(({ resource }) => resource === 'pods') : samples);
  const hasParams = chance(mayDeny ? 0.6 : 0.2);
  const variables = chance(0.3)
    ? [
        { name: 'all', expression: 'object' },
        { name: 'test', expression: about('variables.all', sample.object, random) },
        { name: 'unread', expression: 'object.absent' },
      ]
    : [];
  const atom = (): string =>
    chance(0.12)
      ? pick(OF_REQUEST)
      : hasParams && chance(0.4)
        ? pick(OF_PARAMS)
        : chance(0.01)
          ? pick(UNKNOWABLE)
          : about('object', sample.object, random);
  const test = (): string =>
    pick([atom, atom, () => `!(${atom()})`, () => `(${atom()}) ${pick(['&&', '||'])} (${atom()})`])();
  const namespace = mayDeny ? pick(['n0', 'n2', undefined]) : 'n0';
  const paramRef = {
    ...pick([
      { name: pick(['first', 'second', 'absent']) },
      { selector: { matchLabels: pick([{ role: 'params' }, { tier: 'gold' }]) } },
    ]),
    namespace,
    parameterNotFoundAction: mayDeny ? pick(['Allow', 'Deny']) : 'Allow',
  };
  const messageExpression = pick([undefined, "'m' + object.kind", "'m' + object.absent", "' '"]);
  return [
    policyOf(name, {
      failurePolicy: pick(['Fail', 'Fail', 'Ignore']),
      ...(hasParams && { paramKind: { apiVersion: 'v1', kind: 'ConfigMap' } }),
      matchConstraints: {
        resourceRules: [sample, ...(chance(0.2) ? [pick(samples)] : [])].map((each) => ruleOf(each, random)),
        ...narrowing(sample, samples, random),
      },
      ...(chance(0.2) && {
        matchConditions: ['a', 'b'].slice(random.int(0, 1)).map((name) => ({ name, expression: test() })),
      }),
      variables,
      validations: [
        {
          expression: variables.length > 0 ? `variables.test == true ${pick(['&&', '||'])} (${test()})` : test(),
          message: 'no',
          messageExpression,
        },
      ],
      ...(mayDeny &&
        chance(0.2) && { auditAnnotations: [{ key: 'a', valueExpression: 'string(object.metadata.labels.app)' }] }),
    }),
    bindingOf(name, {
      validationActions: pick(mayDeny ? [['Deny'], ['Deny'], ['Deny', 'Audit'], ['Warn'], ['Audit']] : [['Warn']]),
      ...(hasParams && chance(0.9) && { paramRef }),
      ...(chance(0.3) && {
        matchResources: {
          ...narrowing(sample, samples, random),
          ...(chance(0.3) && { resourceRules: [ruleOf(sample, random)] }),
        },
      }),
    }),
  ];
}
