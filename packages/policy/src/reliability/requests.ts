import type { PackRule } from '../pack/pack';
import { needsAmount } from './amounts';

export const requests: PackRule = {
  summary: 'Every container requests CPU and memory.',
  fix: 'Set it under `resources.requests`, so that the scheduler finds the pod a node with room.',
  container(context) {
    // A limit with no request is also the request.
    const [own, pod] = [context.container.resources, context.pod.spec.resources];
    return ['cpu', 'memory'].map((name) =>
      needsAmount(
        context,
        own?.requests?.[name] ?? own?.limits?.[name] ?? pod?.requests?.[name] ?? pod?.limits?.[name],
        'requests',
        name,
      ),
    );
  },
};
