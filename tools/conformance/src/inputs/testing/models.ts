// Random models that take structured inputs and switches, and random values for them.
import {
  bundle,
  concat,
  configMap,
  deployment,
  fullname,
  ingress,
  input,
  inputs,
  job,
  not,
  raw,
  release,
  secret,
  service,
  text,
  volume,
  when,
  type Bundle,
} from '@kubeloom/core';
import { readDefinitions } from '@kubeloom/crds';
import type { Json } from '@kubeloom/lab';
import { widgetCrd } from '../../terraform/testing/custom';
import type { Random } from '../../testing/random';
import * as make from './values';

const STRING = { type: 'string' };
const object = (properties: Json, required?: string[]): Json => ({ type: 'object', properties, required });
const route = object(
  {
    name: STRING,
    port: { 'x-kubernetes-int-or-string': true },
    weight: { type: 'integer', default: 1 },
    tags: { type: 'array', items: STRING },
    retry: object({ on: STRING, times: { type: 'integer', default: 3 } }, ['on']),
  },
  ['name'],
);

export const WIDGET_CRD = widgetCrd(
  object({
    spec: object({
      size: { type: 'integer' },
      routes: { type: 'array', items: route },
      fallback: route,
      tags: { type: 'object', additionalProperties: STRING },
      values: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true },
    }),
  }),
);

export const KINDS = [
  ...['ConfigMap', 'Secret', 'Service'].map((kind) => ({ apiVersion: 'v1', kind })),
  ...['Ingress', 'NetworkPolicy'].map((kind) => ({ apiVersion: 'networking.k8s.io/v1', kind })),
  { apiVersion: 'apps/v1', kind: 'Deployment' },
  { apiVersion: 'batch/v1', kind: 'Job' },
  { apiVersion: 'policy/v1', kind: 'PodDisruptionBudget' },
  { apiVersion: 'example.com/v1', kind: 'Widget' },
];

export interface Leaf {
  readonly path: readonly string[];
  readonly type: 'string' | 'number' | 'boolean' | 'list' | 'map' | 'object';
  readonly isOptional: boolean;
  readonly isSensitive: boolean;
  readonly make: make.Maker;
}

export interface Model {
  readonly name: string;
  readonly app: Bundle;
  readonly leaves: readonly Leaf[];
  /** Whether its Widget has a free-form input, which only `kubectl_manifest` carries. */
  readonly isFreeForm: boolean;
  readonly usesRelease: boolean;
}

export function setAt(root: Json, [step, ...rest]: readonly string[], value: Json): Json {
  return { ...root, [step!]: rest.length === 0 ? value : setAt(root?.[step!], rest, value) };
}

export const getAt = (root: Json, path: readonly string[]): Json => path.reduce((holder, step) => holder?.[step], root);

const EMPTY = { string: 'a', number: 1, boolean: false, list: [], map: {}, object: {} };

type Declare = (type: Leaf['type'], maker: make.Maker, options?: Json) => Json;

/** Calls `build` twice: first to learn which inputs it asks for, as `inputs` names them all at once, and then with those. */
function withInputs<T>(random: () => Random, build: (declare: Declare, random: Random, group: Json) => T): [T, Leaf[]] {
  const leaves: Leaf[] = [];
  let spec: Json = {};
  const placing = random();
  build(
    (type, maker, options = {}) => {
      const path = [...placing.pick([[], ['app'], ['app', 'inner']]), `v${leaves.length}`];
      const isOptional = options.optional ?? (type !== 'boolean' && !('default' in options) && placing.chance(0.3));
      const declared = { type, ...(isOptional ? { optional: true } : { default: EMPTY[type] }), ...options };
      leaves.push({ path, type, isOptional, isSensitive: !!options.sensitive, make: maker });
      spec = setAt(spec, path, input(declared));
      return input(path.join('_'), declared);
    },
    random(),
    [],
  );
  const group = inputs(spec);
  let next = 0;
  return [build(() => getAt(group, leaves[next++]!.path), random(), group), leaves];
}

/** Each part is there in about one model of `1 / chance`. */
function parts(random: Random, chance: number, all: Record<string, () => Json>): Json {
  return Object.fromEntries(
    Object.entries(all).flatMap(([key, part]) => (random.chance(chance) ? [[key, part()]] : [])),
  );
}

function containerOf(declare: Declare, random: Random, on: () => Json): Json {
  return {
    image: 'web:1',
    ports: { http: 8080 },
    ...parts(random, 0.35, {
      ports: () => concat([{ name: 'http', containerPort: 8080 }], declare('list', make.ports)),
      args: () => concat(['serve', when(on(), '-v')], declare('list', make.listOf(['-a', '', '7']))),
      env: () => ({ FIXED: 'yes', DEBUG: when(on(), '1'), NOTE: declare('string', make.anyText, { optional: true }) }),
      resources: () => declare('object', make.resources),
      livenessProbe: () => declare('object', make.probe, { optional: true }),
      readinessProbe: () =>
        when(on(), { tcpSocket: { port: 'http' } }, random.pick([undefined, { exec: { command: ['true'] } }])),
      securityContext: () => declare('object', make.securityContext),
    }),
  };
}

/** What a second layer adds to a pod, and to its container. */
function layerOf(declare: Declare, random: Random, on: () => Json): Json {
  return {
    containers: {
      main: parts(random, 0.3, {
        env: () => (random.chance(0.5) ? declare('map', make.envMap) : declare('list', make.envList)),
        mounts: () => declare('list', make.mounts),
      }),
      ...parts(random, 0.2, {
        side: () => when(on(), { image: 'side:1', resources: declare('object', make.resources) }),
      }),
    },
    ...parts(random, 0.25, {
      volumes: () => declare('list', make.volumes),
      initContainers: () => declare('list', make.initContainers),
    }),
    pod: parts(random, 0.3, {
      annotations: () => declare('map', make.annotations),
      labels: () => declare('map', make.labels),
      nodeSelector: () => declare('map', make.labels),
      affinity: () => declare('object', make.affinity),
      tolerations: () => concat([when(on(), { key: 'spot', operator: 'Exists' })], declare('list', make.tolerations)),
      hostAliases: () =>
        declare('map', make.mapOf(['10.0.0.2', '10.0.0.10'], make.among('a.example', 'b.example'))).each(
          (host: Json, ip: Json) => ({ ip, hostnames: [host, when(on(), `www.${host}`)] }),
        ),
      terminationGracePeriodSeconds: () => declare('number', make.among(0, 5), { optional: true }),
    }),
  };
}

export function randomModel(name: string, random: () => Random): Model {
  const [built, leaves] = withInputs(random, (declare, random, group) => {
    const on = (): Json => declare('boolean', make.flag);
    const maybe = (item: Json): Json => (random.chance(0.5) ? when(on(), item) : item);
    const data = (options = {}): Json => declare('map', make.mapOf(['a', 'b.txt', 'FIXED'], make.anyText), options);

    const config = parts(random, 0.45, {
      settings: () =>
        configMap('settings', {
          data: {
            FIXED: 'yes',
            ...parts(random, 0.5, {
              json: () =>
                text.json({ all: declare('list', make.listOf(['a', '<b>', '1']), { of: 'string', default: [] }) }),
            }),
          },
          restartOnChange: true,
        }).with({ data: data() }),
      db: () => secret('db', { stringData: data({ sensitive: true, optional: true }), restartOnChange: true }),
    });
    const isJob = random.chance(0.3);
    const pods = {
      containers: { main: { ...containerOf(declare, random, on), envFrom: Object.values(config) } },
      volumes: { scratch: volume.emptyDir() },
      pod: random.chance(0.5) ? { annotations: { team: 'shop' } } : {},
    };
    const workload = (
      isJob
        ? job('web', { ...pods, rerun: 'onChange' })
        : deployment('web', {
            ...pods,
            ...parts(random, 0.25, {
              annotations: () => declare('map', make.annotations),
              strategy: () => declare('object', make.strategy),
              disruption: () => when(on(), { maxUnavailable: 1 }),
            }),
          })
    ).with(layerOf(declare, random, on));

    const isFreeForm = random.chance(0.3);
    const others = parts(random, 0.25, {
      routes: () => {
        const type = when(on(), 'NodePort', 'ClusterIP');
        const front = service('web', {
          selector: { app: 'web' },
          type,
          ports: [{ name: 'http', port: 80 }, when(on(), { name: 'dns', port: 53, protocol: 'UDP' })],
        } as Json);
        const paths = input({ type: 'list', of: { path: 'string', pathType: input({ default: 'Prefix' }) } });
        const hosts = declare('list', make.hosts, {
          of: { host: 'string', paths },
          default: [{ host: 'a.example', paths: [{ path: '/' }] }],
        });
        const backend = { service: { name: 'web', port: { number: 80 } } };
        const rules = hosts.each(({ host, paths }: Json) => ({
          host,
          http: { paths: paths.each(({ path, pathType }: Json) => ({ path, pathType, backend })) },
        }));
        return [front, maybe(ingress('web', { rules, annotations: declare('map', make.annotations) }))];
      },
      policy: () =>
        maybe(
          raw({
            apiVersion: 'networking.k8s.io/v1',
            kind: 'NetworkPolicy',
            metadata: { name: 'web' },
            spec: { podSelector: {}, policyTypes: ['Ingress'], ingress: declare('list', make.ingressRules) },
          }),
        ),
      widget: () => {
        const fixed = on();
        const spec = parts(random, 0.6, {
          routes: () => concat([when(fixed, { name: 'first' })], declare('list', make.routes)),
          fallback: () => when(not(fixed), { name: 'last', retry: when(on(), { on: '5xx' }) }),
          tags: () => declare('map', make.labels),
        });
        const values = isFreeForm ? declare('object', make.freeForm, { optional: true }) : undefined;
        return maybe(
          raw({
            apiVersion: 'example.com/v1',
            kind: 'Widget',
            metadata: { name: 'w' },
            spec: { size: when(fixed, 1, 2), ...spec, values },
          }),
        );
      },
    });
    const names = random.pick([undefined, fullname('web'), (own: string) => `${release.name}-${own}`]);
    // A Job with no labels would get its pods', except under Helm, which gives it one.
    const options = {
      inputs: group,
      names,
      commonLabels: { suite: 'inputs' },
      definitions: readDefinitions([WIDGET_CRD]),
      profile: 'none',
    } as const;
    const items = [Object.values(config), random.chance(0.2) ? when(on(), workload) : workload, Object.values(others)];
    return {
      app: bundle(name, options, items as Json),
      isFreeForm: isFreeForm && 'widget' in others,
      usesRelease: !!names,
    };
  });
  return { name, leaves, ...built };
}

/** About half of the values change, and an optional one may go. */
export function nextValues({ leaves }: Model, before: Json, random: Random): Json {
  return leaves.reduce((values, { path, isOptional, make }) => {
    const value =
      before && random.chance(0.5) ? getAt(before, path) : isOptional && random.chance(0.3) ? undefined : make(random);
    return value === undefined ? values : setAt(values, path, value);
  }, {});
}
