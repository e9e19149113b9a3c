import { companionFields } from '../resolve/nodes';
import type { Extension } from '../resolve/reader';
import { asData, type Data } from '../values/data';
import { lowerClaimSpec } from './config';
import type { Context, Lowering } from './context';
import { COMMON_FIELDS } from './metadata';
import { lowerPodTemplate, TEMPLATE_FIELDS, templateMetadata } from './pod';
import { reportReplicasUnderAutoscale } from './scaling';
import { podsOfProps } from './selector';

const WORKLOAD_FIELDS = [
  ...COMMON_FIELDS,
  'profile',
  'containers',
  'initContainers',
  'volumes',
  'serviceAccount',
  'selector',
  'scheduling',
  'pod',
];

const REPLACED = {
  template: 'Give `containers` here, and the rest of the template under `pod`',
  jobTemplate: "Give `containers` here, and the Job's own fields under `job`",
  spec: 'Give the fields of the spec directly',
  metadata: 'Give `labels`, `annotations` and `namespace` directly',
  sidecars: "`sidecars` is for `defaults` and `enforce`. Here, use `initContainers` with `restartPolicy: 'Always'`",
  eachContainer: '`eachContainer` is for `defaults` and `enforce`. Here, name each container',
};

const controller = (kind: string, ...own: string[]): Extension => ({
  struct: `${kind}Spec`,
  own: [...WORKLOAD_FIELDS, ...companionFields(kind), ...own],
  replaced: REPLACED,
  elsewhere: {
    ...(kind === 'CronJob' && { JobSpec: 'under `job`' }),
    PodSpec: 'under `pod`',
    Container: 'on a container',
  },
});

const DEPLOYMENT = controller('Deployment');
const STATEFUL_SET = controller('StatefulSet', 'volumeClaimTemplates', 'serviceName');
const DAEMON_SET = controller('DaemonSet');
const JOB = controller('Job', 'rerun');
const CRON_JOB = controller('CronJob', 'job');
const POD_FIELDS = [...WORKLOAD_FIELDS, ...companionFields('Pod')];
const JOB_TEMPLATE: Extension = {
  struct: 'JobSpec',
  own: TEMPLATE_FIELDS,
  replaced: { template: REPLACED.template, selector: 'Put `selector` beside `job`, not in it' },
};

function selectingSpec(props: Data, extension: Extension, at: Context): Data {
  if (props.replicas !== undefined && props.autoscale && extension.own.includes('autoscale')) {
    reportReplicasUnderAutoscale({ prop: ['replicas'] }, at);
  }
  const self = podsOfProps(at.owner, props);
  return Object.assign(at.rest(props, extension, []), {
    selector: self.selector,
    template: lowerPodTemplate(props, self, at),
  });
}

/** The server makes a Job's selector, unless it is told not to. */
function jobSpec(props: Data, own: Data, at: Context): Data {
  const self = podsOfProps(at.owner, props);
  return {
    ...own,
    selector: own.manualSelector === true ? self.selector : undefined,
    template: lowerPodTemplate(props, self, at),
  };
}

function claimTemplates(given: unknown, at: Context): Data[] | undefined {
  if (given === undefined) return undefined;
  return Object.entries(at.map(given, ['volumeClaimTemplates'])).map(([name, claim]) => {
    const prop = ['volumeClaimTemplates', name];
    const fields = at.map(claim, prop);
    return {
      metadata: { name, ...templateMetadata(fields, {}, prop, at) },
      spec: lowerClaimSpec(fields, TEMPLATE_FIELDS, prop, at),
    };
  });
}

function governingService(props: Data, at: Context): unknown {
  if (props.serviceName !== undefined) return at.nameIn(props.serviceName, 'Service', ['serviceName']);
  const headless = props.headless || (asData(props.expose).clusterIP === 'None' && props.expose);
  return headless ? (asData(headless).name ?? at.owner.name) : undefined;
}

export const workloadLowerings = {
  Deployment: (props, at) => ({ spec: selectingSpec(props, DEPLOYMENT, at) }),

  DaemonSet: (props, at) => ({ spec: selectingSpec(props, DAEMON_SET, at) }),

  StatefulSet: (props, at) => ({
    spec: {
      serviceName: governingService(props, at),
      ...selectingSpec(props, STATEFUL_SET, at),
      volumeClaimTemplates: claimTemplates(props.volumeClaimTemplates, at),
    },
  }),

  Job(props, at) {
    at.choice(props.rerun, ['onChange', 'never'], ['rerun']);
    return { spec: jobSpec(props, at.rest(props, JOB, []), at) };
  },

  CronJob(props, at) {
    const job = at.map(props.job, ['job']);
    const jobTemplate = {
      metadata: templateMetadata(job, {}, ['job'], at),
      spec: jobSpec(props, at.rest(job, JOB_TEMPLATE, ['job']), at),
    };
    return { spec: { ...at.rest(props, CRON_JOB, []), jobTemplate } };
  },

  Pod: (props, at) => lowerPodTemplate(at.fields(props, POD_FIELDS, []), podsOfProps(at.owner, props), at),
} satisfies Record<string, Lowering>;
