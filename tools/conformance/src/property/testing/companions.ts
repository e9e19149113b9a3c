import { existing, ingress, roleBinding, service, type Reference, type WorkloadKind } from '@kubeloom/core';
import { FLAG, stringMap } from './containers';
import type { Choices } from './genome';

export function expose(c: Choices, mayBeHeadless = true): any {
  const isHeadless = mayBeHeadless && c.fixed.pick('headless', [false, false, false, true]);
  const type = isHeadless ? undefined : c.pick('type', [undefined, 'ClusterIP', 'NodePort', 'LoadBalancer']);
  const sessionAffinity = c.some('sessionAffinity', ['None', 'ClientIP']);
  return {
    type,
    clusterIP: isHeadless ? 'None' : undefined,
    ports: c.map(
      'ports',
      ['one', 'two', 'three'],
      (each, name) => ({
        port: name.length * 100 + name.charCodeAt(1) + each.pick('offset', [0, 1000]),
        targetPort: each.pick('target', [8000, 'p8000']),
        ...each.fields({ appProtocol: ['http'], nodePort: [0] }),
      }),
      1,
    ),
    sessionAffinity,
    sessionAffinityConfig:
      sessionAffinity === 'ClientIP' ? c.some('timeout', [{ clientIP: { timeoutSeconds: 60 } }]) : undefined,
    annotations: stringMap(c, 'annotations'),
    ...c.fields({
      publishNotReadyAddresses: FLAG,
      internalTrafficPolicy: ['Cluster', 'Local'],
      ipFamilyPolicy: ['SingleStack', 'PreferDualStack'],
    }),
    externalIPs: isHeadless ? undefined : c.some('externalIPs', [[], ['192.0.2.9']]),
    ...(type && type !== 'ClusterIP' && c.fields({ externalTrafficPolicy: ['Cluster', 'Local'] })),
  };
}

export function autoscale(c: Choices): any {
  const average = (m: Choices) => ({ type: 'AverageValue', averageValue: m.pick('amount', ['0.5', '1000', '1.5Gi']) });
  const rules = (r: Choices) => ({
    ...r.fields({ stabilizationWindowSeconds: [0, 60], selectPolicy: ['Max', 'Min'] }),
    policies: r.maybe('policies', (p) =>
      p.list('list', ['Pods', 'Percent'], (_, type) => ({ type, value: 2, periodSeconds: 30 }), 1),
    ),
  });
  return {
    max: c.pick('max', [5, 10]),
    ...c.fields({ min: [1, 2], cpuPercent: [70], memoryPercent: [80] }),
    metrics: c.list('metrics', ['a', 'b'], (each, name) =>
      each.oneOf('type', [
        (m) => ({ type: 'Pods', pods: { metric: { name }, target: average(m) } }),
        (m) => ({
          type: 'External',
          external: { metric: { name, selector: { matchLabels: stringMap(m, 'labels') } }, target: average(m) },
        }),
        (m) => ({
          type: 'ContainerResource',
          containerResource: { name: 'cpu', container: 'main', target: average(m) },
        }),
        () => ({
          type: 'Object',
          object: {
            describedObject: { apiVersion: 'v1', kind: 'Service', name },
            metric: { name },
            target: { type: 'Value', value: 2000 },
          },
        }),
      ]),
    ),
    behavior: c.maybe('behavior', (b) => ({ scaleUp: b.maybe('up', rules), scaleDown: b.maybe('down', rules) })),
  };
}

export function disruption(c: Choices): any {
  return {
    ...c.pick('budget', [{ maxUnavailable: 1 }, { maxUnavailable: '50%' }, { minAvailable: 0 }]),
    ...c.fields({ unhealthyPodEvictionPolicy: ['AlwaysAllow'] }),
  };
}

export function network(c: Choices): any {
  const peers = (of: Choices) =>
    of.list('peers', ['a', 'b', 'c'], (each) => {
      const peer = each.pick('peer', [
        'self',
        'anywhere',
        { namespaceSelector: {} },
        { ipBlock: { cidr: '192.0.2.0/24', except: [] } },
        { podSelector: { matchLabels: { tier: 'a' } } },
      ]);
      const ports = each.some('ports', [
        [8000],
        [{ port: 53, protocol: 'UDP' }, 8000],
        [{ port: 8000, endPort: 8100 }],
      ]);
      return ports ? { peer, ports } : peer;
    });
  return c.oneOf('directions', [
    (n) => ({ allowFrom: peers(n) }),
    (n) => ({ allowTo: peers(n) }),
    (n) => ({ allowFrom: peers(n), allowTo: n.maybe('to', peers) }),
  ]);
}

function someService(name: string, to: Reference<WorkloadKind>, c: Choices): Reference {
  const fields = expose(c);
  const isAlias = fields.clusterIP === undefined && c.pick('alias', [false, false, false, true]);
  return service(name, isAlias ? { type: 'ExternalName', externalName: 'db.example' } : { ...fields, to });
}

function someIngress(name: string, c: Choices): Reference {
  const backend = (of: Choices) =>
    of.pick('backend', [
      { service: { name: 'web', port: { number: 80 } } },
      { service: { name: 'web', port: { name: 'http', number: 0 } } },
      { resource: { apiGroup: 'example.com', kind: 'Bucket', name: 'a' } },
    ]);
  return ingress(name, {
    defaultBackend: c.maybe('default', backend),
    rules: c.list(
      'rules',
      ['', 'a.example', 'b.example'],
      (rule, host) => ({ host, paths: rule.map('paths', ['/', '/a'], backend, 1) }),
      1,
    ),
    tls: c.list('tls', ['a.example', 'b.example'], (_, host) => ({ hosts: [host] })),
  });
}

function someBinding(name: string, c: Choices): Reference {
  const subjects = c.list('subjects', ['User', 'Group', 'ServiceAccount'], (_, kind) =>
    kind === 'ServiceAccount' ? existing.serviceAccount('default') : { kind, name: 'a' },
  );
  return roleBinding(name, { roleRef: existing.clusterRole('view'), subjects });
}

/** An object that stands beside a workload and has lists of its own. */
export function neighbour(name: string, workload: Reference<WorkloadKind>, c: Choices): Reference {
  const aService = () => someService(name, workload, c);
  return c.fixed.pick('kind', [aService, aService, () => someIngress(name, c), () => someBinding(name, c)])();
}
