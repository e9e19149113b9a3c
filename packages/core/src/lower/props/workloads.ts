import type * as k8s from '../../generated/types';
import type * as Public from '../../intents/types/workload';
import { INTENT, TEMPLATE, TOP_LEVEL } from './common';
import { CLAIM_SPEC } from './config';
import { containers, volumeSource } from './containers';
import { anyList, choice, entriesOf, extension, optional, readElsewhere, struct, unchecked } from './parsers';
import type { ExtendedFields, Fields, Parsed, TableOf } from './parsers';
import { scheduling } from './scheduling';

/** A workload's containers are typed by their names, and so apart from its other fields. */
export type WorkloadTable<Props, Struct = object> = TableOf<Props & { containers: unknown }, Struct>;

const pod = extension(
  'PodSpec',
  { ...TEMPLATE, imagePullSecrets: optional(anyList) } satisfies TableOf<Public.PodTemplateFields, k8s.PodSpec>,
  {
    replaced: {
      containers: 'Put `containers` beside `pod`, not in it',
      initContainers: 'Put `initContainers` beside `pod`, not in it',
      volumes: 'Put `volumes` beside `pod`, not in it',
    },
  },
);

const WORKLOAD = {
  ...INTENT,
  profile: readElsewhere,
  containers,
  initContainers: containers,
  volumes: entriesOf(volumeSource),
  serviceAccount: unchecked,
  selector: readElsewhere,
  scheduling,
  pod,
  expose: unchecked,
  disruption: readElsewhere,
  network: readElsewhere,
  scrape: readElsewhere,
} satisfies WorkloadTable<Public.WorkloadFields<unknown>>;

export type WorkloadProps = Fields<typeof WORKLOAD>;

export const SCALABLE = { ...WORKLOAD, autoscale: unchecked, keda: unchecked };

export type ScalableProps = ExtendedFields<typeof SCALABLE>;

export const CONTROLLER = {
  replaced: {
    template: 'Give `containers` here, and the rest of the template under `pod`',
    jobTemplate: "Give `containers` here, and the Job's own fields under `job`",
    spec: 'Give the fields of the spec directly',
    metadata: TOP_LEVEL.replaced.metadata,
    sidecars: "`sidecars` is for `defaults` and `enforce`. Here, use `initContainers` with `restartPolicy: 'Always'`",
    eachContainer: '`eachContainer` is for `defaults` and `enforce`. Here, name each container',
  },
  elsewhere: { PodSpec: 'under `pod`', Container: 'on a container' },
};

export const parseDeployment = extension(
  'DeploymentSpec',
  SCALABLE satisfies WorkloadTable<Public.DeploymentFields, k8s.DeploymentSpec>,
  CONTROLLER,
);

export const parseDaemonSet = extension(
  'DaemonSetSpec',
  WORKLOAD satisfies WorkloadTable<Public.DaemonSetFields, k8s.DaemonSetSpec>,
  CONTROLLER,
);

const claimTemplate = extension('PersistentVolumeClaimSpec', {
  ...TEMPLATE,
  ...CLAIM_SPEC,
} satisfies TableOf<Public.ClaimTemplate, k8s.PersistentVolumeClaimSpec>);

export const parseStatefulSet = extension(
  'StatefulSetSpec',
  {
    ...SCALABLE,
    headless: unchecked,
    volumeClaimTemplates: optional(entriesOf(claimTemplate)),
    serviceName: unchecked,
  } satisfies WorkloadTable<Public.StatefulSetFields, k8s.StatefulSetSpec>,
  CONTROLLER,
);

export type StatefulSetProps = Parsed<typeof parseStatefulSet>;

export const parseJob = extension(
  'JobSpec',
  { ...WORKLOAD, rerun: choice('onChange', 'never') } satisfies WorkloadTable<Public.JobFields, k8s.JobSpec>,
  CONTROLLER,
);

const jobTemplate = extension('JobSpec', TEMPLATE satisfies TableOf<Public.JobTemplateFields, k8s.JobSpec>, {
  replaced: { template: CONTROLLER.replaced.template, selector: 'Put `selector` beside `job`, not in it' },
});

export const parseCronJob = extension(
  'CronJobSpec',
  { ...WORKLOAD, job: jobTemplate } satisfies WorkloadTable<Public.CronJobFields, k8s.CronJobSpec>,
  { ...CONTROLLER, elsewhere: { JobSpec: 'under `job`', ...CONTROLLER.elsewhere } },
);

export const parsePod = struct(WORKLOAD);
