import { bundle, deployment, fullname, ingress, input, inputs, probe, when, type Bundle } from '@kubeloom/core';
import { IMAGE, serviceNames } from './job';

/** Ten inputs, of which two are switches. */
const OF_A_SERVICE = {
  image: IMAGE,
  replicas: 3,
  env: input({ type: 'map', default: {} }),
  resources: input({ type: 'object', default: {} }),
  tolerations: input({ type: 'list', default: [] }),
  priorityClassName: input({ type: 'string', optional: true }),
  autoscaling: { enabled: true, max: 10 },
  ingress: { enabled: true, hosts: ['web.example'] },
};

export function bundleWithInputs(): Bundle {
  const values = inputs(Object.fromEntries(serviceNames().map((name) => [name, OF_A_SERVICE])));
  const items = Object.entries(values).map(([name, own]) => {
    const workload = deployment(name, {
      replicas: when(own.autoscaling.enabled, undefined, own.replicas),
      autoscale: when(own.autoscaling.enabled, { max: own.autoscaling.max }),
      containers: {
        main: {
          image: own.image,
          ports: { http: 8080 },
          env: { NAME: name },
          resources: { requests: { cpu: '100m' } },
          readinessProbe: probe.http('/healthz'),
        },
      },
      pod: { tolerations: own.tolerations, priorityClassName: own.priorityClassName },
      expose: true,
    }).with({ containers: { main: { env: own.env, resources: own.resources } } });
    const rules = own.ingress.hosts.each((host) => ({ host, paths: { [`/${name}`]: workload } }));
    return [workload, when(own.ingress.enabled, ingress(name, { rules }))];
  });
  return bundle('bench', { inputs: values, names: fullname('bench') }, items);
}
