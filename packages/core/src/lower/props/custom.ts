import type * as k8s from '../../generated/types';
import type { Scalable, WorkloadFields } from '../../intents/types/workload';
import { INTENT, TOP_LEVEL } from './common';
import { extension, unchecked } from './parsers';
import { CONTROLLER, SCALABLE, type WorkloadTable } from './workloads';

export const parseCustom = extension(undefined, INTENT, TOP_LEVEL);

const { sidecars, eachContainer } = CONTROLLER.replaced;

export const parseCustomWorkload = extension(
  undefined,
  { ...SCALABLE, replicas: unchecked } satisfies WorkloadTable<
    WorkloadFields<unknown> & Scalable & Pick<k8s.DeploymentSpec, 'replicas'>
  >,
  { replaced: { ...TOP_LEVEL.replaced, sidecars, eachContainer } },
);
