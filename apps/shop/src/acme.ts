import { definePlatform } from '@kubeloom/platform';

/** The org library. In a company, the platform team publishes this as a package of its own. */
export const acme = definePlatform({
  name: 'acme',
  sizes: {
    small: { requests: { cpu: '50m', memory: '64Mi' }, limits: { cpu: '500m', memory: '256Mi' } },
    medium: { requests: { cpu: '250m', memory: '256Mi' }, limits: { cpu: 1, memory: '512Mi' } },
  },
  registries: ['docker.io/library', 'docker.io/nginxinc', 'docker.io/postgrest'],
  labels: { company: 'acme' },
  quota: { 'requests.cpu': 4, 'requests.memory': '8Gi', pods: 50 },
});
