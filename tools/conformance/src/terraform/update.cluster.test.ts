import {
  configMap,
  daemonSet,
  deployment,
  env,
  existing,
  job,
  probe,
  secret,
  service,
  statefulSet,
  volume,
} from '@kubeloom/core';
import { installCrds, realCrds } from '../testing/crds';
import { containerOf, IMAGE, main, rawDeployment, rawObject, useLab } from './testing/objects';
import { testScenarios } from './testing/scenarios';

const lab = useLab();

const ports = { http: 8080 };
const outside = { map: existing.configMap('outside'), secret: existing.secret('outside') };
const selector = { app: 'web' };

beforeAll(() =>
  installCrds(
    lab(),
    realCrds('gateway-api').filter(({ spec }) => spec.names.kind === 'HTTPRoute'),
  ),
);

const route = (name: string, spec: object) => rawObject('gateway.networking.k8s.io/v1', 'HTTPRoute', name, { spec });

describe('an update, and the update that undoes it,', () => {
  testScenarios(
    lab,
    { namespace: 'update', updates: 2 },
    {
      'adds, removes and reorders variables, volumes, ports and keys': ({ name, edit }) => [
        configMap(name, { data: edit({ a: '1', b: '2' }, { b: '3', c: '4' }) }),
        secret(name, { stringData: edit({ a: '1', b: '2' }, { b: '3', c: '4' }) }),
        deployment(
          name,
          main({
            env: edit({ A: '1', B: '2' }, { C: '3', B: '2', D: '' }),
            ports: edit(ports, { admin: 9000, ...ports }),
            mounts: edit(undefined, { '/tmp': volume.emptyDir() }),
          }),
        ),
      ],
      'removes the last key of a ConfigMap and of a Secret': ({ name, edit }) => [
        configMap(name, { data: edit({ a: '1' }) }),
        secret(name, { stringData: edit({ a: '1' }) }),
      ],
      'inserts a variable before field and resource references': ({ name, edit }) =>
        deployment(
          name,
          main({
            env: { ...edit({}, { A: '1', B: '2' }), POD: env.field('metadata.name'), CPU: env.resource('limits.cpu') },
          }),
        ),
      'inserts volumes before ConfigMap, Secret, projected and downward API volumes': ({ name, edit }) =>
        deployment(name, {
          ...main(),
          volumes: {
            ...edit({}, Object.fromEntries(['a', 'b', 'c', 'd'].map((key) => [key, volume.emptyDir()]))),
            map: outside.map,
            secret: outside.secret,
            projected: volume.projected([outside.map]),
            downward: { downwardAPI: { items: [{ path: 'name', fieldRef: { fieldPath: 'metadata.name' } }] } },
          },
        }),
      'removes one HTTP probe and turns another into a TCP probe': ({ name, edit }) =>
        deployment(
          name,
          main({ ports, livenessProbe: edit(probe.http('/')), readinessProbe: edit(probe.http('/'), probe.tcp()) }),
        ),
      'switches the strategy to Recreate': ({ name, edit }) =>
        deployment(name, { ...main(), strategy: edit(undefined, { type: 'Recreate' as const }) }),
      'changes the service account': ({ name, edit }) =>
        rawDeployment(name, { pod: { serviceAccountName: edit('a', 'b') } }),
      'removes the service account': {
        items: ({ name, edit }) => rawDeployment(name, { pod: { serviceAccountName: edit('a') } }),
        check: ([web], { edit }) => expect(web.spec.template.spec.serviceAccountName).toBe(edit('a')),
      },
      'replaces a User subject with a ServiceAccount': ({ name, edit }) =>
        rawObject('rbac.authorization.k8s.io/v1', 'RoleBinding', name, {
          roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'view' },
          subjects: [
            edit({ kind: 'User', name: 'someone' }, { kind: 'ServiceAccount', name: 'default', namespace: 'default' }),
          ],
        }),
      "changes a Service's port, and the target port that follows it": {
        items: ({ name, edit }) =>
          rawObject('v1', 'Service', name, { spec: { selector, ports: [{ port: edit(80, 81) }] } }),
        check: ([made], { edit }) => expect(made.spec.ports[0].targetPort).toBe(edit(80, 81)),
      },
      'inserts a container before one with another pull policy': {
        items: ({ name, edit }) =>
          deployment(name, {
            containers: { ...edit({}, { first: { image: 'registry.example/first:latest' } }), main: { image: IMAGE } },
          }),
        check: ([web], { edit }) => expect(containerOf(web).imagePullPolicy).toBe(edit('IfNotPresent', 'Always')),
      },
      'gives a NetworkPolicy an egress rule': {
        items: ({ name, edit }) =>
          rawObject('networking.k8s.io/v1', 'NetworkPolicy', name, {
            spec: { podSelector: {}, egress: edit(undefined, [{}]) },
          }),
        check: ([made], { edit }) => expect(made.spec.policyTypes).toEqual(edit(['Ingress'], ['Ingress', 'Egress'])),
      },
      'turns a ClusterIP Service into a NodePort': ({ name, edit }) =>
        service(name, { selector, ports, type: edit(undefined, 'NodePort' as const) }),
      'turns a ClusterIP Service into a local LoadBalancer': ({ name, edit }) =>
        service(name, {
          selector,
          ports,
          ...edit({}, { type: 'LoadBalancer', externalTrafficPolicy: 'Local' } as const),
        }),
      'turns a LoadBalancer into a NodePort': ({ name, edit }) =>
        service(name, { selector, ports, type: edit('LoadBalancer' as const, 'NodePort' as const) }),
      'turns a ClusterIP Service into an ExternalName': ({ name, edit }) =>
        service(name, edit({ selector, ports }, { type: 'ExternalName' as const, externalName: 'db.example.com' })),
      'gives a Service session affinity and an external address': ({ name, edit }) =>
        service(name, {
          selector,
          ports,
          ...edit({}, { sessionAffinity: 'ClientIP' as const, externalIPs: ['192.0.2.1'] }),
        }),
      'inserts a port into a NodePort Service': ({ name, edit }) =>
        service(name, { selector, type: 'NodePort', ports: { ...edit({}, { admin: 9000 }), ...ports } }),
      "changes a DaemonSet's template": ({ name, edit }) => daemonSet(name, main({ env: { V: edit('1', '2') } })),
      'switches a StatefulSet and a DaemonSet to OnDelete': ({ name, edit }) => {
        const props = { ...main(), updateStrategy: edit(undefined, { type: 'OnDelete' as const }) };
        return [statefulSet(name, props), daemonSet(name, props)];
      },
      'adds, changes and removes labels and annotations, which are computed': ({ name, edit }) => {
        const maps = { labels: edit({ a: '1', b: '1' }, { b: '2', c: '2' }), annotations: edit({ note: 'x' }) };
        return [deployment(name, { ...main(), ...maps, pod: maps }), configMap(name, maps), secret(name, maps)];
      },
      'changes an autoscaled workload, whose spec is computed': ({ name, edit }) =>
        deployment(name, {
          ...main({ resources: { requests: { cpu: 1 } }, mounts: edit(undefined, { '/tmp': volume.emptyDir() }) }),
          autoscale: { max: edit(3, 4), cpuPercent: 50 },
        }),
      'changes the name of an object at a fixed address': {
        items: ({ name, edit }) => job(name, { ...main({ args: [edit('1', '2')] }), rerun: 'onChange' }),
      },
      'replaces a Job, an immutable ConfigMap and a Service that becomes headless': {
        items: ({ name, edit }) => [
          job(name, main({ args: [edit('1', '2')] })),
          configMap(name, { immutable: true, data: { a: edit('1', '2') } }),
          service(name, { selector, ports, clusterIP: edit(undefined, 'None') }),
        ],
        options: (name) => ({
          resources: Object.fromEntries(
            ['Job', 'ConfigMap', 'Service'].map((kind) => [`${kind}/${name}`, { replaceOnChange: true }]),
          ),
        }),
      },
      'replaces a workload whose selector or claim template changes': {
        items: ({ name, edit }) => [
          deployment(name, { ...main(), selector: { app: edit('a', 'b') } }),
          statefulSet(name, { ...main(), volumeClaimTemplates: { data: { storage: edit('1Gi', '2Gi') } } }),
        ],
        options: (name) => ({
          resources: {
            [`Deployment/${name}`]: { replaceOnChange: ['spec.selector'] },
            [`StatefulSet/${name}`]: { replaceOnChange: ['spec.volumeClaimTemplates'] },
          },
        }),
      },
      "turns a route's redirect into a rewrite": ({ name, edit }) =>
        route(name, {
          rules: [
            {
              filters: [
                edit<object>(
                  { type: 'RequestRedirect', requestRedirect: { scheme: 'https' } },
                  { type: 'URLRewrite', urlRewrite: { hostname: 'a.example' } },
                ),
              ],
            },
          ],
        }),
      'changes unknown values in a custom resource': ({ name, edit, unknown }) =>
        route(name, {
          hostnames: [unknown(edit('a.example', 'b.example'))],
          rules: [{ filters: [{ type: 'RequestRedirect', requestRedirect: { statusCode: unknown(edit(301, 302)) } }] }],
        }),
      'replaces an immutable Secret': ({ name, edit }) =>
        secret(name, { immutable: true, stringData: { a: edit('1', '2') } }),
    },
  );
});
