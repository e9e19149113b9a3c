import type { StructSpec } from '../walk/spec';
import { admissionSpecs } from './admission';
import { autoscalerSpecs } from './autoscalers';
import { claimSpecs } from './claims';
import { configSpecs } from './config';
import { containerSpecs } from './containers';
import { customSchemaSpecs } from './custom-schemas';
import { disruptionSpecs } from './disruption';
import { endpointSpecs } from './endpoints';
import { envSpecs } from './env';
import { extensionSpecs } from './extensions';
import { ingressSpecs } from './ingresses';
import { jobPolicySpecs } from './job-policies';
import { jobSpecs } from './jobs';
import { metadataSpecs } from './metadata';
import { mountSpecs } from './mounts';
import { namespaceSpecs } from './namespaces';
import { networkPolicySpecs } from './network-policies';
import { nodeSpecs } from './nodes';
import { operatingSystemSpecs } from './operating-system';
import { podSpecs } from './pod';
import { portSpecs } from './ports';
import { priorityClassSpecs } from './priority-classes';
import { privilegeSpecs } from './privileges';
import { probeSpecs } from './probes';
import { quotaSpecs } from './quotas';
import { rbacSpecs } from './rbac';
import { resourceSpecs } from './resources';
import { schedulingSpecs } from './scheduling';
import { securitySpecs } from './security';
import { selectorSpecs } from './selectors';
import { serverWarningSpecs } from './server-warnings';
import { serviceSpecs } from './services';
import { storageSpecs } from './storage';
import { vendorVolumeSpecs } from './vendor-volumes';
import { volumeSpecs } from './volumes';
import { workloadSpecs } from './workloads';

/** The rules for single objects. Several concerns may each have a spec for the same struct. */
export const specs: readonly StructSpec[] = [
  ...admissionSpecs,
  ...autoscalerSpecs,
  ...claimSpecs,
  ...configSpecs,
  ...containerSpecs,
  ...customSchemaSpecs,
  ...disruptionSpecs,
  ...endpointSpecs,
  ...envSpecs,
  ...extensionSpecs,
  ...ingressSpecs,
  ...jobPolicySpecs,
  ...jobSpecs,
  ...metadataSpecs,
  ...mountSpecs,
  ...namespaceSpecs,
  ...networkPolicySpecs,
  ...nodeSpecs,
  ...operatingSystemSpecs,
  ...podSpecs,
  ...portSpecs,
  ...priorityClassSpecs,
  ...privilegeSpecs,
  ...probeSpecs,
  ...quotaSpecs,
  ...rbacSpecs,
  ...resourceSpecs,
  ...schedulingSpecs,
  ...securitySpecs,
  ...selectorSpecs,
  ...serviceSpecs,
  ...storageSpecs,
  ...vendorVolumeSpecs,
  ...volumeSpecs,
  ...workloadSpecs,
  // Last, as a field that has an error gets no warning.
  ...serverWarningSpecs,
];
