import type { Input } from '../inputs/types';
import { workloadMembers } from './handles';
import { intent, intentMaker } from './intent';
import type { Workload, WorkloadProps } from './types/workload';

const maker = intentMaker(workloadMembers);

/** A Deployment, plus the Service, autoscaler and other objects that fields such as `expose` add. */
export function deployment<N extends string>(
  name: string,
  props: WorkloadProps<'Deployment', N>,
): Workload<'Deployment', N> {
  return intent(deployment, 'Deployment', name, props, maker);
}

/** A StatefulSet. It gets a Service only from `headless` or `expose`. */
export function statefulSet<N extends string>(
  name: string,
  props: WorkloadProps<'StatefulSet', N>,
): Workload<'StatefulSet', N> {
  return intent(statefulSet, 'StatefulSet', name, props, maker);
}

/** A DaemonSet. */
export function daemonSet<N extends string>(
  name: string,
  props: WorkloadProps<'DaemonSet', N>,
): Workload<'DaemonSet', N> {
  return intent(daemonSet, 'DaemonSet', name, props, maker);
}

/** A Job. With `rerun: 'onChange'` and another workload's `after`, it is a migration. */
export function job<N extends string>(name: string, props: WorkloadProps<'Job', N>): Workload<'Job', N> {
  return intent(job, 'Job', name, props, maker);
}

/** A CronJob. The fields of its Jobs go under `job`. */
export function cronJob<N extends string>(
  name: string,
  props: WorkloadProps<'CronJob', N> & { readonly schedule: string | Input<string> },
): Workload<'CronJob', N> {
  return intent(cronJob, 'CronJob', name, props, maker);
}

/** A bare Pod, which nothing replaces when it dies. As on any workload, the rest of its spec goes under `pod`. */
export function pod<N extends string>(name: string, props: WorkloadProps<'Pod', N>): Workload<'Pod', N> {
  return intent(pod, 'Pod', name, props, maker);
}
