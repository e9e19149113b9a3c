import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { kubeloom } from '@kubeloom/cli';
import { compile } from '@kubeloom/core';
import { startLab, type Json, type Lab } from '@kubeloom/lab';
import { crdsFolder, installCrds, realCrds, realExamples } from '../testing/crds';
import { kindsSource, programOf, project, typeErrors } from './testing/project';

const SHOP = `
import { bundle, configMap, deployment, existing, probe, volume } from '@kubeloom/core';
import { definePlatform } from '@kubeloom/platform';
import * as kinds from './kinds';

const image = 'ghcr.io/acme/app:1.4.2';
const triggers = [{ type: 'cpu', metadata: { value: '60' } }];
const issuer = kinds.clusterIssuer('ca', { spec: { selfSigned: {} } });
const tls = kinds.certificate('api', { spec: { secretName: 'api-tls', dnsNames: ['a.example'], issuerRef: issuer } });
const stripe = kinds.externalSecret('stripe', {
  spec: { secretStoreRef: existing.object('ClusterSecretStore', 'aws'), data: [{ secretKey: 'apiKey', remoteRef: { key: 's' } }] },
});
const db = kinds.cluster('db', { spec: { instances: 2, storage: { size: '1Gi' } } });
const config = configMap('config', { data: { a: 'b' }, restartOnChange: true });
const pods = {
  containers: {
    main: {
      image,
      ports: { http: 8080 },
      env: { KEY: stripe.secret.key('apiKey'), DB: db.rw.url(), PASSWORD: db.secret.key('password') },
      mounts: { '/tls': tls.secret, '/etc/app': config, '/tmp': volume.emptyDir() },
      resources: { requests: { cpu: 0.5, memory: '1Gi' } },
      readinessProbe: probe.http('/'),
    },
  },
  scheduling: { spread: { zone: 'prefer' }, awayFrom: 'self' },
} as const;
const api = kinds.rollout('api', {
  ...pods,
  expose: true,
  labels: { app: 'api' },
  autoscale: { max: 3 },
  spec: { strategy: { canary: { steps: [{ setWeight: 20 }, { pause: {} }] } } },
});
const job = kinds.scaledJob('job', { ...pods, spec: { triggers, jobTargetRef: { backoffLimit: 1 } } });
const worker = deployment('worker', pods);
const scaler = kinds.scaledObject('worker', { spec: { scaleTargetRef: worker, triggers } });
const monitor = kinds.serviceMonitor('api', { spec: { selector: api, endpoints: [{ port: 'http' }] } });
const edge = kinds.gateway('edge', {
  spec: {
    gatewayClassName: existing.object('GatewayClass', 'edge'),
    listeners: [{ name: 'https', port: 443, protocol: 'HTTPS', tls: { certificateRefs: [tls.secret] } }],
  },
});
const route = kinds.httpRoute.v1beta1('api', { spec: { parentRefs: [edge], rules: [{ backendRefs: [api] }] } });

const items = [issuer, tls, stripe, db, config, api, job, worker, scaler, monitor, edge, route];
export const shop = bundle('shop', { namespace: 'default', definitions: kinds.definitions }, items);

const acme = definePlatform({ name: 'acme', definitions: kinds.definitions });
const web = acme.webService('web', { image, rollout: { canary: {} }, keda: { min: 2, triggers }, scrape: { interval: '30s' } });
export const team = acme.team('team', { namespace: 'default' }, [web]);
`;

const crds = realCrds();
const files = project({ kinds: kindsSource(crds), shop: SHOP });
let lab: Lab;

beforeAll(async () => {
  lab = await startLab();
  // A conversion webhook would need its operator.
  await installCrds(
    lab,
    crds.map((crd) => ({ ...crd, spec: { ...crd.spec, conversion: undefined } })),
  );
});
afterAll(() => lab?.stop());

async function stored(object: Json): Promise<Json> {
  const { ok, body } = await lab.dryRun(object);
  return ok
    ? { ...body, metadata: { labels: body.metadata.labels, annotations: body.metadata.annotations } }
    : body.message;
}

test.each(['shop', 'team'])('the real definitions take every custom object of the bundle %s', async (name) => {
  const { objects, diagnostics } = compile(jest.requireActual(files.shop)[name]);
  const custom = objects.filter(({ kind }) => crds.some(({ spec }) => spec.names.kind === kind));
  expect(diagnostics).toEqual([]);
  expect(custom.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['Rollout', 'ScaledObject']));
  for (const object of custom) expect(await stored(object)).toMatchObject(object.spec ? { spec: object.spec } : {});
});

test('each example that the server takes is imported as an intent, passes tsc --strict, and is stored the same', async () => {
  const taken = new Map<string, { object: Json; result: Json }>();
  for (const [index, example] of realExamples().entries()) {
    const isServed = ({ spec }: Json) =>
      spec.names.kind === example.kind &&
      spec.versions.some(({ name, served }: Json) => served && example.apiVersion === `${spec.group}/${name}`);
    if (!crds.some(isServed)) continue;
    const object = { ...example, metadata: { ...example.metadata, name: `n${index}`, namespace: 'default' } };
    const result = await stored(object);
    if (typeof result === 'object') taken.set(object.metadata.name, { object, result });
  }
  const [input, output] = ['examples.yaml', 'imported.ts'].map((name) => join(dirname(files.kinds), name)) as [
    string,
    string,
  ];
  writeFileSync(input, [...taken.values()].map(({ object }) => JSON.stringify(object)).join('\n---\n'));
  const { status, stderr } = await kubeloom([
    'import',
    input,
    '--crds',
    crdsFolder(),
    '--types',
    './kinds',
    '-o',
    output,
  ]);
  expect([status, stderr.split('\n').filter((line) => line.includes(' is raw'))]).toEqual([0, []]);

  const { objects } = compile(jest.requireActual(output).default);
  expect(objects).toHaveLength(taken.size);
  expect(taken.size).toBeGreaterThan(400);
  // The server may have closed idle connections meanwhile, which the client notices only when it gets a turn.
  await setTimeout(100);
  for (const object of objects) expect(await stored(object)).toEqual(taken.get(object.metadata.name)!.result);
  expect(typeErrors(programOf(files.kinds, files.shop, output))).toEqual([]);
}, 600_000);
