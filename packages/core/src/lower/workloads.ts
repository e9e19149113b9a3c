import { companionFields } from '../resolve/nodes';
import type { Extension } from '../resolve/reader';
import { asData, type Data } from '../values/data';
import { lowerClaimSpec } from './config';
import type { LowerContext, Lowering } from './context';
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

function selectingSpec(props: Data, extension: Extension, context: LowerContext): Data {
  if (props.replicas !== undefined && props.autoscale && extension.own.includes('autoscale')) {
    reportReplicasUnderAutoscale({ prop: ['replicas'] }, context);
  }
  const self = podsOfProps(context.owner, props);
  return Object.assign(context.rest(props, extension, []), {
    selector: self.selector,
    template: lowerPodTemplate(props, self, context),
  });
}

/** The server makes a Job's selector, unless it is told not to. */
function jobSpec(props: Data, own: Data, context: LowerContext): Data {
  const self = podsOfProps(context.owner, props);
  return {
    ...own,
    selector: own.manualSelector === true ? self.selector : undefined,
    template: lowerPodTemplate(props, self, context),
  };
}

function claimTemplates(given: unknown, context: LowerContext): Data[] | undefined {
  if (given === undefined) return undefined;
  return Object.entries(context.map(given, ['volumeClaimTemplates'])).map(([name, claim]) => {
    const prop = ['volumeClaimTemplates', name];
    const fields = context.map(claim, prop);
    return {
      metadata: { name, ...templateMetadata(fields, {}, prop, context) },
      spec: lowerClaimSpec(fields, TEMPLATE_FIELDS, prop, context),
    };
  });
}

function governingService(props: Data, context: LowerContext): unknown {
  if (props.serviceName !== undefined) return context.nameIn(props.serviceName, 'Service', ['serviceName']);
  const headless = props.headless || (asData(props.expose).clusterIP === 'None' && props.expose);
  return headless ? (asData(headless).name ?? context.owner.name) : undefined;
}

export const workloadLowerings = {
  Deployment: (props, context) => ({ spec: selectingSpec(props, DEPLOYMENT, context) }),

  DaemonSet: (props, context) => ({ spec: selectingSpec(props, DAEMON_SET, context) }),

  StatefulSet: (props, context) => ({
    spec: {
      serviceName: governingService(props, context),
      ...selectingSpec(props, STATEFUL_SET, context),
      volumeClaimTemplates: claimTemplates(props.volumeClaimTemplates, context),
    },
  }),

  Job(props, context) {
    context.choice(props.rerun, ['onChange', 'never'], ['rerun']);
    return { spec: jobSpec(props, context.rest(props, JOB, []), context) };
  },

  CronJob(props, context) {
    const job = context.map(props.job, ['job']);
    const jobTemplate = {
      metadata: templateMetadata(job, {}, ['job'], context),
      spec: jobSpec(props, context.rest(job, JOB_TEMPLATE, ['job']), context),
    };
    return { spec: { ...context.rest(props, CRON_JOB, []), jobTemplate } };
  },

  Pod: (props, context) =>
    lowerPodTemplate(context.fields(props, POD_FIELDS, []), podsOfProps(context.owner, props), context),
} satisfies Record<string, Lowering>;
