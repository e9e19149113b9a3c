import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { CdktfBundle } from '@kubeloom/cdktf';
import { bundle, compile, configMap, deployment, ref, secret, type BundleItem } from '@kubeloom/core';
import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { TerraformStack, TerraformVariable, Testing } from 'cdktf';

/** Work to time. Where it runs in another process, it returns the CPU seconds that it took there. */
export type Work = () => unknown;

/** Builds the input. */
type Prepare = (size: number) => Work;

export interface GrowthCase {
  readonly name: string;
  readonly size: number;
  readonly prepare: Prepare;
}

const image = 'registry.example/web:1';
const times = <T>(size: number, make: (index: number) => T): T[] =>
  Array.from({ length: size }, (_, index) => make(index));
const mapOf = <T>(size: number, make: (index: number) => [string, T]): Record<string, T> =>
  Object.fromEntries(times(size, make));

/** Throws unless the bundle raises `expected` diagnostics, so that a case cannot become quick by finding nothing. */
function compiling(items: readonly BundleItem[], expected: number): () => void {
  const model = bundle('growth', { namespace: 'bench' }, items);
  return () => {
    const { diagnostics } = compile(model);
    if (diagnostics.length !== expected)
      throw new Error(`Expected ${expected} diagnostics, not ${diagnostics.length}.`);
  };
}

/** With a patch, no prop tells which layer set a field, so the object has to be made again. */
const layers =
  (patch?: object): Prepare =>
  (size) => {
    let web = deployment('web', { containers: { main: { image, env: { A: '$(NONE)' } } }, patch });
    for (let index = 0; index < size; index++)
      web = web.with({ containers: { main: { env: { [`V${index}`]: 'x' } } } });
    return compiling([web], 1);
  };

function peers(size: number): BundleItem[] {
  const near = (index: number, steps: number[]): ReturnType<typeof ref.deployment>[] =>
    steps.map((step) => ref.deployment(`service-${(index + step + size) % size}`));
  return times(size, (index) =>
    deployment(`service-${index}`, {
      containers: {
        main: { image, ports: { http: 8080 }, env: { NEXT: `http://service-${(index + 1) % size}:8080` } },
      },
      expose: true,
      network: { allowTo: near(index, [1, 3, 7]), allowFrom: near(index, [-1, -3, -7]) },
    }),
  );
}

const sharedSecret: Prepare = (size) => () => {
  const stack = new TerraformStack(Testing.app(), 'bench');
  new KubernetesProvider(stack, 'kubernetes');
  const stringData = mapOf(size, (index) => [
    `key-${index}`,
    new TerraformVariable(stack, `v${index}`, { sensitive: true }).stringValue,
  ]);
  const shared = secret('shared', { stringData, restartOnChange: true });
  const workloads = times(size, (index) =>
    deployment(`web-${index}`, { containers: { main: { image, envFrom: [shared] } } }),
  );
  new CdktfBundle(stack, 'bundle', bundle('growth', { namespace: 'bench' }, [shared, workloads]));
  return JSON.stringify(stack.toTerraform());
};

function graphSeconds(items: readonly BundleItem[]): number {
  const { objects } = compile(bundle('growth', { namespace: 'bench' }, items));
  const bin = join(dirname(require.resolve('@kubeloom/cli/package.json')), 'dist', 'bin.js');
  const { status, output } = spawnSync(
    process.execPath,
    ['--require', join(__dirname, '..', 'report-usage.js'), bin, 'graph', '-'],
    {
      input: JSON.stringify({ apiVersion: 'v1', kind: 'List', items: objects }),
      stdio: ['pipe', 'ignore', 'pipe', 'pipe'],
      encoding: 'utf8',
    },
  );
  if (status !== 0) throw new Error(output[2] ?? '');
  const { userCPUTime, systemCPUTime } = JSON.parse(output[3] ?? '') as NodeJS.ResourceUsage;
  return (userCPUTime + systemCPUTime) / 1e6;
}

/** Less what the command takes to draw one card. */
const graph: Prepare = (size) => () => graphSeconds(peers(size)) - graphSeconds([configMap('one')]);

export const GROWTH_CASES: readonly GrowthCase[] = [
  { name: '`.with()` layers under one diagnostic', size: 100, prepare: layers() },
  { name: 'The same, with a patch', size: 100, prepare: layers({ spec: { replicas: 2 } }) },
  {
    name: 'Missing references',
    size: 100,
    prepare: (size) =>
      compiling(
        times(size, (index) => [
          configMap(`settings-${index}`),
          deployment(`web-${index}`, { containers: { main: { image, envFrom: [ref.configMap(`setings-${index}`)] } } }),
        ]),
        size,
      ),
  },
  {
    name: 'Missing keys',
    size: 100,
    prepare(size) {
      const config = configMap('settings', { data: mapOf(size, (index) => [`setting-${index}`, 'x']) });
      const env = mapOf(size, (index) => [`V${index}`, config.key(`seting-${index}`)]);
      return compiling([config, deployment('web', { containers: { main: { image, env } } })], size);
    },
  },
  {
    name: 'Diagnostics in one object',
    size: 200,
    prepare(size) {
      const env = mapOf(size, (index) => [`V${index}`, `$(W${index})`]);
      return compiling(
        [deployment('web', { containers: { main: { image, env } } }).with({ patch: { spec: { replicas: 2 } } })],
        size,
      );
    },
  },
  { name: 'Workloads that share a `restartOnChange` Secret of as many late keys', size: 20, prepare: sharedSecret },
  {
    name: 'ConfigMap mounts in one pod',
    size: 100,
    prepare(size) {
      const configs = times(size, (index) => configMap(`config-${index}`, { data: { a: 'x' } }));
      const mounts = Object.fromEntries(configs.map((config) => [`/etc/${config.name}`, config]));
      return compiling([configs, deployment('web', { containers: { main: { image, mounts } } })], 0);
    },
  },
  { name: 'Services that each call one peer and allow three', size: 100, prepare: (size) => compiling(peers(size), 0) },
  { name: '`graph` of the same', size: 20, prepare: graph },
];

/** Workloads of two layers, as a pattern and a team make them, with or without a warning on each. */
export function workloads(size: number, warns: boolean): () => void {
  const items = times(size, (index) =>
    deployment(`web-${index}`, {
      containers: { main: { image, ports: { http: 8080 }, env: { HOST: 'db', URL: warns ? '$(HSOT)' : '$(HOST)' } } },
      expose: true,
    }).with({ replicas: 2 }),
  );
  return compiling(items, warns ? size : 0);
}
