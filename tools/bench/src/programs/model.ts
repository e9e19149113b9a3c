import { bundle, configMap, deployment, probe, type Bundle, type BundleItem } from '@kubeloom/core';
import { IMAGE, job, NAMESPACE, serviceNames, variablesOf } from './job';

export function service(name: string): BundleItem {
  const config = configMap(name, { data: { greeting: `hello from ${name}` } });
  const workload = deployment(name, {
    replicas: 3,
    containers: {
      main: {
        image: IMAGE,
        ports: { http: 8080 },
        env: { ...Object.fromEntries(variablesOf(name)), GREETING: config.key('greeting') },
        readinessProbe: probe.http('/healthz'),
      },
    },
    scheduling: { spread: { zone: 'prefer', host: 'prefer' } },
    expose: { ports: { http: 80 } },
  });
  return [config, workload];
}

export function bundles(): Bundle[] {
  const names = serviceNames();
  const size = job.services / job.bundles;
  return Array.from({ length: job.bundles }, (_, index) =>
    bundle(`bundle-${index}`, { namespace: NAMESPACE }, names.slice(index * size, (index + 1) * size).map(service)),
  );
}
