import {
  bundle,
  deployment,
  fullname,
  httpRoute,
  ingress,
  pod,
  release,
  serviceAccount,
  text,
  usualValues,
  when,
  type Input,
} from '@kubeloom/core';
import type { HelmChartOptions } from '@kubeloom/helm';
import { values } from './values';

const [name, version, appVersion] = ['web', '0.1.0', '1.16.0'];
const { autoscaling, image, service } = values;

const nameOf = fullname(name, values);
const selector = {
  'app.kubernetes.io/name': text.trimSuffix(text.truncate(text.fallback(values.nameOverride, name), 63), '-'),
  'app.kubernetes.io/instance': release.name,
};
const labels = {
  ...selector,
  'app.kubernetes.io/version': appVersion,
  'app.kubernetes.io/managed-by': 'Helm',
  'helm.sh/chart': `${name}-${version}`,
};

/** Leaves the field out while the value is empty. */
const given = <T>(value: Input<T>): Input<T | undefined> => when(value, value);

const account = serviceAccount(name, {
  annotations: values.serviceAccount.annotations,
  automountServiceAccountToken: values.serviceAccount.automount,
});

const web = deployment(name, {
  selector,
  replicas: when(autoscaling.enabled, undefined, values.replicaCount),
  autoscale: when(autoscaling.enabled, {
    min: autoscaling.minReplicas,
    max: autoscaling.maxReplicas,
    cpuPercent: given(autoscaling.targetCPUUtilizationPercentage),
    memoryPercent: given(autoscaling.targetMemoryUtilizationPercentage),
  }),
  serviceAccount: when(values.serviceAccount.create, account, text.fallback(values.serviceAccount.name, 'default')),
  containers: {
    web: {
      image: `${image.repository}:${text.fallback(image.tag, appVersion)}`,
      imagePullPolicy: image.pullPolicy,
      ports: { http: service.port },
      livenessProbe: given(values.livenessProbe),
      readinessProbe: given(values.readinessProbe),
    },
  },
  pod: { labels },
  expose: { type: service.type, ports: { http: { port: service.port, targetPort: 'http' } } },
}).with(usualValues({ container: 'web', omit: ['env', 'args', 'topologySpreadConstraints'] }));

const backend = { to: web, port: service.port };

const viaIngress = ingress(name, {
  annotations: values.ingress.annotations,
  ingressClassName: given(values.ingress.className),
  tls: values.ingress.tls,
  rules: values.ingress.hosts.each(({ host, paths }) => ({
    host,
    http: { paths: paths.each(({ path, pathType }) => ({ path, pathType, backend })) },
  })),
});

const viaGateway = httpRoute(name, {
  annotations: values.httpRoute.annotations,
  parentRefs: values.httpRoute.parentRefs,
  hostnames: given(values.httpRoute.hostnames),
  rules: values.httpRoute.rules.each(({ matches, filters }) => ({
    matches,
    filters: given(filters),
    backendRefs: [backend],
  })),
});

export default bundle(
  name,
  {
    inputs: values,
    names: (declared, kind) =>
      kind === 'ServiceAccount' ? text.fallback(values.serviceAccount.name, nameOf(declared)) : nameOf(declared, kind),
    commonLabels: labels,
    profile: 'none',
    ignore: [
      { code: 'helm/default-merged', reason: "The original's probes merge with their defaults too." },
      { code: 'autoscale/missing-request', reason: 'Whoever turns the autoscaler on gives `resources` too.' },
    ],
  },
  [
    web,
    when(values.serviceAccount.create, account),
    when(values.ingress.enabled, viaIngress),
    when(values.httpRoute.enabled, viaGateway),
  ],
);

export const helm: HelmChartOptions = {
  version,
  appVersion,
  description: 'A web server, with the values of the chart that `helm create` writes',
  notes: `To reach ${release.name} at http://127.0.0.1:8080, run:

  kubectl port-forward --namespace ${release.namespace} service/${nameOf(name)} 8080:${service.port}
`,
  tests: [
    pod('test-connection', {
      selector: null,
      // With the Deployment's label, the Service and the autoscaler would count it as one of its pods.
      labels: { 'app.kubernetes.io/name': `${name}-test` },
      containers: { wget: { image: 'busybox', command: ['wget'], args: [`${nameOf(name)}:${service.port}`] } },
      pod: { restartPolicy: 'Never' },
    }),
  ],
};
