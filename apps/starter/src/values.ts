import { input, inputs, type Input, type k8s, type MapInput } from '@kubeloom/core';

const map = (description: string): MapInput => input({ type: 'map', default: {}, description });
const probe = (description: string): Input<k8s.Probe> =>
  input<k8s.Probe>({ type: 'object', default: { httpGet: { path: '/', port: 'http' } }, description });
const pathType = input({ oneOf: ['Exact', 'Prefix', 'ImplementationSpecific'] });

/** Those that `usualValues` does not have. */
export const values = inputs({
  replicaCount: input({ default: 1, min: 0, description: 'How many pods run, unless an autoscaler decides' }),
  image: {
    repository: 'nginx',
    pullPolicy: input({ oneOf: ['Always', 'IfNotPresent', 'Never'], default: 'IfNotPresent' }),
    tag: input({ default: '', description: "If empty, the chart's appVersion" }),
  },
  nameOverride: input({ default: '', description: "Takes the place of the chart's name in names and labels" }),
  fullnameOverride: input({ default: '', description: 'The name of the objects, whatever the release is called' }),
  serviceAccount: {
    create: true,
    automount: input({ default: true, description: "Whether the pods get the account's token" }),
    annotations: map('For the ServiceAccount'),
    name: input({
      default: '',
      description: 'If empty, the name of the other objects, or `default` if none is created',
    }),
  },
  service: {
    type: input({ oneOf: ['ClusterIP', 'NodePort', 'LoadBalancer'], default: 'ClusterIP' }),
    port: input({ default: 80, min: 1, max: 65535, description: 'Of the Service and of the container' }),
  },
  ingress: {
    enabled: false,
    className: '',
    annotations: map('For the Ingress'),
    hosts: input({
      type: 'list',
      of: { host: 'string', paths: input({ type: 'list', of: { path: 'string', pathType } }) },
      default: [{ host: 'chart-example.local', paths: [{ path: '/', pathType: 'ImplementationSpecific' }] }],
    }),
    tls: input({ type: 'list', default: [], description: 'The certificates, each with its hosts' }),
  },
  httpRoute: {
    enabled: false,
    annotations: map('For the HTTPRoute'),
    parentRefs: input({ type: 'list', default: [{ name: 'gateway', sectionName: 'http' }] }),
    hostnames: ['chart-example.local'],
    rules: input({
      type: 'list',
      of: { matches: input({ type: 'list', optional: true }), filters: input({ type: 'list', optional: true }) },
      default: [{ matches: [{ path: { type: 'PathPrefix', value: '/headers' } }] }],
    }),
  },
  livenessProbe: probe('When to restart the container'),
  readinessProbe: probe('When to send it requests'),
  autoscaling: {
    enabled: false,
    minReplicas: input({ default: 1, min: 1 }),
    maxReplicas: input({ default: 100, min: 1 }),
    targetCPUUtilizationPercentage: input({ default: 80, min: 0, description: '0 leaves this metric out' }),
    targetMemoryUtilizationPercentage: input({ type: 'number', optional: true, min: 0 }),
  },
});
