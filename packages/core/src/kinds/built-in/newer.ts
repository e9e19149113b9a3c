import type { KindInfo } from '../info/kind-info';

/** One of Kubernetes' own kinds that is newer than our schema. */
export interface NewerKind extends KindInfo {
  /** The first minor version that serves it as `v1`. */
  readonly since: number;
}

const ADMISSION = 'admissionregistration.k8s.io';

export const NEWER_KINDS: readonly NewerKind[] = [
  { group: ADMISSION, kind: 'MutatingAdmissionPolicy', scope: 'cluster', since: 36 },
  { group: ADMISSION, kind: 'MutatingAdmissionPolicyBinding', scope: 'cluster', since: 36 },
  { group: 'certificates.k8s.io', kind: 'ClusterTrustBundle', scope: 'cluster', since: 37 },
  { group: 'resource.k8s.io', kind: 'DeviceTaintRule', scope: 'cluster', since: 37 },
  { group: 'storagemigration.k8s.io', kind: 'StorageVersionMigration', scope: 'cluster', since: 37 },
];
