import { readDefinitions } from '@kubeloom/crds';
import { crd, object, OPERATOR_CRDS } from './testing/operators';
import { kindsSource, programOf, project, typeErrors } from './testing/project';

const HOSTILE = [
  '*/ throw new Error("ran"); /*',
  '`${process.exit(1)}`',
  '\'"\\',
  '\\u0060\\',
  'a\u2028b\rc\u0000\u202e\ud800',
  '@ts-expect-error',
  '@internal @deprecated',
  '__proto__',
  'constructor',
  '',
  '0',
];
const hostileSpec = {
  type: 'object',
  description: HOSTILE.join('\n'),
  properties: Object.fromEntries(
    HOSTILE.map((text) => [
      text,
      { ...object({ value: { type: 'string', enum: HOSTILE, default: text, description: text } }), description: text },
    ]),
  ),
};
const hostileCrds = [
  crd('example.com/v1', 'Hostile', hostileSpec, 'Namespaced', 'name', 'length', 'v1-x'),
  ...['Function', 'Definitions', 'Omit', 'String', 'Object', 'K8s', 'HostileSpec', 'my-kind', 'MyKind', 'string'].map(
    (kind) => crd('3.example.com/v1', kind, { type: 'object', 'x-kubernetes-embedded-resource': true }),
  ),
];

const USE = `
import { bundle, compile, deployment, existing, httpRoute, input, networkPolicy, ref, rule, secret, service } from '@kubeloom/core';
import * as kinds from './kinds';

const containers = { main: { image: 'a:1' } };
const issuer = kinds.clusterIssuer('ca', { spec: {} });
const tls = kinds.certificate('tls', { spec: { secretName: 'tls', issuerRef: issuer, isCA: input('ca', { default: true }) } });
tls.with({ spec: { dnsNames: null, secretName: ref.secret('other') }, patch: { spec: { isCA: false } } }).secret.key('tls.crt');
const web = deployment('web', { containers, expose: true });
export const db = kinds.cluster('db', { spec: { instances: 1 } });
db.rw.url().concat(existing(db).ro.url(), existing.service('s', { ports: { http: 80 } }).url());
export const api = kinds.rollout('api', { containers, autoscale: { max: 3 }, network: { allowTo: [db, db.rw] }, spec: { strategy: {} } });
api.with({ containers: { main: { image: 'a:2' } }, spec: { replicas: 2 } }).url();
kinds.rollout('plain', { spec: { workloadRef: web } });
const knative = kinds.service('fn', { containers, spec: { template: { spec: { containerConcurrency: 1 } } } });
kinds.scaledJob('job', { containers, spec: { triggers: [], jobTargetRef: { backoffLimit: 1 } } });
service('api', { to: ref.object('Rollout', 'api') });
networkPolicy('db', { podSelector: db, allowFrom: [api, knative] });
httpRoute('api', { rules: [{ backendRefs: [api, knative] }] });
kinds.grpcRoute('api', { spec: { rules: [{ backendRefs: [web, { name: api, weight: 2 }] }] } });
kinds.podMonitor('web', { spec: { selector: web.selector, podMetricsEndpoints: [{ bearerTokenSecret: secret('s').key('k') }] } });
kinds.serviceMonitor('web', { spec: { selector: web, endpoints: [] } });
kinds.queue.v1beta1('q', { spec: { size: 1, settings: { any: [null] } } });
const queue = kinds.queue.withKindInfo({ provides: { login: { kind: 'Secret', name: ({ spec }) => spec?.size.toFixed() } } });
queue('q', {}).login.key('user');
rule('a/b', { fix: '', kinds: [kinds.certificate.kindName], object: ({ object }) => (object.spec?.dnsNames?.length ? 'pass' : 'fail') });
compile(bundle('b', { definitions: kinds.definitions, defaults: { byKind: { Rollout: { replicas: 2 } } } }, [api, db]))
  .get(kinds.certificate.kindName, 'tls').spec?.secretName.trim();

// @ts-expect-error
kinds.certificate('c', { spec: { secretNmae: 'tls', secretName: 'tls', issuerRef: issuer } });
// @ts-expect-error
kinds.certificate('c', { spec: { secretName: 'tls' } });
// @ts-expect-error
tls.with({ spec: { privateKey: { algorithm: 'rsa' } } });
// @ts-expect-error
tls.with({ spec: { dnsNames: [web] } });
// @ts-expect-error
tls.rw;
// @ts-expect-error
service('s', { to: tls });
// @ts-expect-error
api.with({ containers: { mian: { image: 'a:2' } } });
// @ts-expect-error
api.with({ spec: { template: { spec: { hostNetwork: true } } } });
// @ts-expect-error
kinds.scaledJob('job', { containers, autoscale: { max: 2 }, spec: { triggers: [] } });
// @ts-expect-error
knative.with({ expose: true });
// @ts-expect-error
kinds.queue('q', { containers });
// @ts-expect-error
rule('a/b', { fix: '', kinds: [kinds.certificate.kindName], object: ({ object }) => (object.spec?.dnsName ? 'pass' : 'fail') });
`;

const files = project({ kinds: kindsSource(OPERATOR_CRDS), hostile: kindsSource(hostileCrds), use: USE });
const program = programOf(...Object.values(files));

test('generated modules pass tsc --strict, take what is right and refuse what is wrong', () => {
  expect(typeErrors(program)).toEqual([]);
}, 120_000);

test("a library's declarations name our types, and copy nothing of what we know about an operator", () => {
  let declared = '';
  program.emit(program.getSourceFile(files.use), (_file, text) => (declared = text));
  expect(declared.replace(/import\(".*?"\)\./g, '').match(/^export .*/gm)).toEqual([
    'export declare const db: CustomIntent<kinds.Cluster, unknown>;',
    'export declare const api: CustomWorkload<kinds.Rollout, "main", unknown>;',
  ]);
}, 120_000);

test('text from a definition stays text, and comes back as it was', () => {
  const { definitions, hostile } = jest.requireActual(files.hostile);
  const enums = (list: any) => {
    const { properties } = list.find(({ kind }) => kind === 'Hostile').versions[0].schema.properties.spec;
    return Object.entries<any>(properties).map(([name, { properties: inner }]) => [
      name,
      inner.value.enum,
      inner.value.default,
    ]);
  };
  expect(enums(definitions)).toEqual(enums(readDefinitions(hostileCrds)));
  expect(enums(definitions)).toHaveLength(HOSTILE.length);
  expect(hostile.name('a', {}).kind).toBe('Hostile');
});
