import type { StructSpec } from '../walk/spec';
import { autoscalerSpecs } from './autoscalers';
import { claimSpecs } from './claims';
import { configSpecs } from './config';
import { containerSpecs } from './containers';
import { disruptionSpecs } from './disruption';
import { envSpecs } from './env';
import { ingressSpecs } from './ingresses';
import { jobPolicySpecs } from './job-policies';
import { jobSpecs } from './jobs';
import { metadataSpecs } from './metadata';
import { mountSpecs } from './mounts';
import { networkPolicySpecs } from './network-policies';
import { operatingSystemSpecs } from './operating-system';
import { podSpecs } from './pod';
import { portSpecs } from './ports';
import { priorityClassSpecs } from './priority-classes';
import { probeSpecs } from './probes';
import { rbacSpecs } from './rbac';
import { resourceSpecs } from './resources';
import { schedulingSpecs } from './scheduling';
import { securitySpecs } from './security';
import { selectorSpecs } from './selectors';
import { serviceSpecs } from './services';
import { vendorVolumeSpecs } from './vendor-volumes';
import { volumeSpecs } from './volumes';
import { workloadSpecs } from './workloads';

/** The rules for single objects. Several concerns may each have a spec for the same struct. */
export const specs: readonly StructSpec[] = [
  ...autoscalerSpecs,
  ...claimSpecs,
  ...configSpecs,
  ...containerSpecs,
  ...disruptionSpecs,
  ...envSpecs,
  ...ingressSpecs,
  ...jobPolicySpecs,
  ...jobSpecs,
  ...metadataSpecs,
  ...mountSpecs,
  ...networkPolicySpecs,
  ...operatingSystemSpecs,
  ...podSpecs,
  ...portSpecs,
  ...priorityClassSpecs,
  ...probeSpecs,
  ...rbacSpecs,
  ...resourceSpecs,
  ...schedulingSpecs,
  ...securitySpecs,
  ...selectorSpecs,
  ...serviceSpecs,
  ...vendorVolumeSpecs,
  ...volumeSpecs,
  ...workloadSpecs,
];
