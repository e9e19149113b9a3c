import type { k8s } from '@kubeloom/core';
import type { PackRule } from '../pack/pack';
import { SERVERS, serves } from './serves';

/** A pod is told to stop at the same moment as proxies are told to drop it, and they take longer. */
export const preStop: PackRule = {
  summary: 'A container behind a Service waits for its traffic to move away before it stops.',
  fix: 'Give the container `drain: true`, or a preStop hook that sleeps. If the program itself keeps serving for some seconds after SIGTERM, exempt it.',
  severity: 'warning',
  undecided: 'pass',
  kinds: SERVERS,
  container(context) {
    const { container, pod, object, attached } = context;
    if (container.lifecycle?.preStop) return 'pass';
    // Such pods are meant to go at once.
    const isAbrupt =
      (object as k8s.Deployment).spec?.strategy?.type === 'Recreate' ||
      (pod.spec.terminationGracePeriodSeconds ?? 2) < 2;
    if (isAbrupt || !serves(context)) return 'not-applicable';
    const isOwn = (port: string | number): boolean =>
      pod.spec.containers.length === 1 ||
      (container.ports?.some(({ name, containerPort }) => name === port || containerPort === port) ?? true);
    // No proxy stands before a headless Service.
    const service = attached('Service').some(
      ({ spec }) =>
        spec?.clusterIP !== 'None' && spec?.ports?.some(({ port, targetPort }) => isOwn(targetPort ?? port)),
    );
    if (!service) return 'not-applicable';
    return {
      at: ['lifecycle'],
      message:
        'The container has no preStop hook, so in each rollout it stops while its Service still sends it requests.',
    };
  },
};
