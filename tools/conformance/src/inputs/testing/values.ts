// Valid values of Kubernetes' own shapes, as people write them: with zeros, empty lists, nulls and any spelling.
import type { Json } from '@kubeloom/lab';
import type { Random } from '../../testing/random';

export type Maker = (random: Random) => Json;

export const among =
  (...options: Json[]): Maker =>
  (random) =>
    random.pick(options);

const either =
  (...makers: Maker[]): Maker =>
  (random) =>
    random.pick(makers)(random);

const made = (random: Random, maker: Json): Json => (typeof maker === 'function' ? maker(random) : maker);

/** Each field that ends in `?` is left out half of the time, and is sometimes null. */
export const struct =
  (fields: Record<string, Json>): Maker =>
  (random) =>
    Object.fromEntries(
      Object.entries(fields).flatMap(([key, maker]) => {
        if (!key.endsWith('?')) return [[key, made(random, maker)]];
        return random.chance(0.5) ? [[key.slice(0, -1), random.chance(0.1) ? null : made(random, maker)]] : [];
      }),
    );

const shuffled = <T>(random: Random, items: readonly T[]): T[] =>
  items
    .map((item) => [random.int(0, 999), item] as const)
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

/** An item for each of some of the keys, in any order. */
export const listOf =
  (keys: readonly Json[], item: (key: Json) => Json = (key) => key, least = 0): Maker =>
  (random) =>
    shuffled(random, keys)
      .slice(0, random.int(least, keys.length))
      .map((key) => made(random, item(key)));

export const mapOf =
  (keys: readonly string[], value: Maker): Maker =>
  (random) =>
    Object.fromEntries(listOf(keys)(random).map((key: string) => [key, value(random)]));

export const flag = among(true, false);
export const word = among('a', 'b', '80', 'true', '1.10');
export const anyText = either(
  word,
  among('', 'a "b" <c>', '${x} %{y} {{ z }}', '{"a":null,"b":"1"}', 'one\ntwo\n', 'é日本'),
);
export const labels = mapOf(['tier', 'example.com/zone', 'port'], either(word, among('')));
export const annotations = mapOf(['note', 'example.com/owner', 'team'], anyText);

export const resources = struct({
  'requests?': either(struct({ 'cpu?': among('100m', 0.25, '0.1'), 'memory?': among('1024Ki', '0.5Mi', 1000) })),
  'limits?': struct({ 'cpu?': among('1000m', 1, '2', 0.5), 'memory?': among('1024Mi', '1.5Gi', '1000M') }),
});

export const tolerations = listOf(['gpu', 'batch', 'edge'], (key) =>
  either(
    struct({ key, operator: 'Exists', 'value?': '', 'effect?': among('NoSchedule', 'PreferNoSchedule') }),
    struct({ key, 'value?': word, effect: 'NoExecute', 'tolerationSeconds?': among(0, 30) }),
  ),
);

const expressions = listOf(
  ['a', 'b'],
  (key) =>
    either(
      struct({ key, operator: 'In', values: listOf(['x', '1'], undefined, 1) }),
      struct({ key, operator: 'Exists', 'values?': [] }),
    ),
  1,
);

export const affinity = struct({
  'nodeAffinity?': struct({
    'requiredDuringSchedulingIgnoredDuringExecution?': struct({
      nodeSelectorTerms: listOf([0, 1], () => struct({ matchExpressions: expressions }), 1),
    }),
  }),
  'podAntiAffinity?': struct({
    'preferredDuringSchedulingIgnoredDuringExecution?': listOf([1, 100], (weight) =>
      struct({
        weight,
        podAffinityTerm: struct({
          topologyKey: 'kubernetes.io/hostname',
          'labelSelector?': struct({ 'matchLabels?': labels }),
          'namespaceSelector?': {},
        }),
      }),
    ),
  }),
});

const timing = { 'initialDelaySeconds?': among(0, 5), 'periodSeconds?': among(10, 3) };
export const probe = either(
  struct({ httpGet: struct({ port: among(8080, 'http'), 'path?': '/up', 'httpHeaders?': [] }), ...timing }),
  struct({ tcpSocket: struct({ port: among(8080, 'http') }), ...timing }),
  struct({ exec: { command: ['true'] }, ...timing }),
);

export const securityContext = struct({
  'runAsUser?': among(1000, 2000),
  'readOnlyRootFilesystem?': flag,
  'capabilities?': struct({ 'drop?': among([], ['ALL']) }),
  'seccompProfile?': { type: 'RuntimeDefault' },
});

export const envMap = mapOf(['A', 'B', 'FIXED', 'Z'], anyText);
export const envList = listOf(['A', 'B', 'FIXED', 'Z'], (name) =>
  either(
    struct({ name, 'value?': anyText }),
    struct({ name, valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } }),
    struct({ name, valueFrom: struct({ resourceFieldRef: struct({ resource: 'limits.cpu', 'divisor?': '1000m' }) }) }),
    struct({ name, valueFrom: struct({ secretKeyRef: struct({ name: 'other', key: 'k', optional: true }) }) }),
  ),
);

export const volumes = listOf(['v1', 'v2', 'v3'], (name) =>
  either(
    struct({ name, emptyDir: struct({ 'medium?': among('', 'Memory'), 'sizeLimit?': '1024Mi' }) }),
    struct({ name, configMap: struct({ name: 'other', optional: true, 'items?': [], 'defaultMode?': 256 }) }),
    struct({ name, projected: { sources: [{ serviceAccountToken: { path: 'token' } }] } }),
  ),
);

export const mounts = listOf(['/a', '/b'], (mountPath) =>
  struct({ name: 'scratch', mountPath, 'readOnly?': flag, 'subPath?': among('', 'in') }),
);

export const ports = listOf([9000, 9001, 9002], (containerPort) =>
  struct({ containerPort, 'name?': `p${containerPort}`, 'protocol?': among('TCP', 'UDP'), 'hostPort?': 0 }),
);

export const initContainers = listOf(['first', 'second'], (name) =>
  struct({
    name,
    image: 'init:1',
    'args?': listOf(['-v', '', '1']),
    'env?': envList,
    'resources?': resources,
    'stdin?': flag,
  }),
);

export const hosts = listOf(
  ['a.example', 'b.example', 'c.example'],
  (host) =>
    struct({
      host,
      paths: listOf(['/', '/api'], (path) => struct({ path, 'pathType?': among('Exact', 'Prefix') }), 1),
    }),
  1,
);

export const ingressRules = listOf([0, 1], () =>
  struct({
    'from?': listOf([0, 1], () =>
      either(struct({ podSelector: struct({ 'matchLabels?': labels }) }), among({ ipBlock: { cidr: '10.0.0.0/8' } })),
    ),
    'ports?': listOf([80, 'http', 53], (port) => struct({ port, 'protocol?': among('TCP', 'UDP') })),
  }),
);

export const routes = listOf(['a', 'b', 'c'], (name) =>
  struct({
    name,
    'port?': among(80, 'http'),
    'weight?': among(0, 5),
    'tags?': listOf(['x', '1']),
    'retry?': struct({ on: word, 'times?': among(0, 2) }),
  }),
);

export const freeForm = struct({
  kept: word,
  'count?': among(1, 'one', 1.5),
  'nested?': struct({ on: flag, 'list?': listOf([1, 'a', { b: 'c' }]) }),
});

export const strategy = either(
  among({ type: 'Recreate' }),
  struct({
    'type?': 'RollingUpdate',
    'rollingUpdate?': struct({ 'maxSurge?': among(1, '50%'), 'maxUnavailable?': among(0, '10%') }),
  }),
);
