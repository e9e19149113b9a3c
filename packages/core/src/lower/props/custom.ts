import type * as k8s from '../../generated/types';
import type { Scalable, WorkloadFields } from '../../intents/types/workload';
import { INTENT, TOP_LEVEL } from './common';
import { open, unchecked } from './parsers';
import { CONTROLLER, SCALABLE, type WorkloadTable } from './workloads';

export const parseCustom = open(INTENT, TOP_LEVEL.replaced);

const { sidecars, eachContainer } = CONTROLLER.replaced;

export const parseCustomWorkload = open(
  { ...SCALABLE, replicas: unchecked } satisfies WorkloadTable<
    WorkloadFields<unknown> & Scalable & Pick<k8s.DeploymentSpec, 'replicas'>
  >,
  { ...TOP_LEVEL.replaced, sidecars, eachContainer },
);
