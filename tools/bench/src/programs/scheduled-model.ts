import { bundle, policy } from '@kubeloom/core';
import { NAMESPACE } from './job';
import { service } from './model';

const enforce = {
  eachContainer: { resources: { requests: { cpu: '500m', memory: '512Mi' } } },
  scheduling: { spread: { zone: 'require', host: 'require' } },
} as const;

export default bundle(
  'bench',
  { namespace: NAMESPACE, policies: [policy('bench', { enforce })] },
  Array.from({ length: 1000 }, (_, index) => service(`service-${index}`)),
);
