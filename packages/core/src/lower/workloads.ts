import { only, possibleItems } from '../expressions';
import type * as k8s from '../generated/types';
import { askedWhen } from '../intents/companions';
import { asData, type Data } from '../values/data';
import { lowerClaimSpec } from './config';
import type { LowerContext } from './context';
import { workloadLowering, type Draft } from './lowering';
import { lowerPodTemplate, templateMetadata } from './pod';
import { parseCronJob, parseDaemonSet, parseDeployment, parseJob, parsePod, parseStatefulSet } from './props/workloads';
import type { ScalableProps, StatefulSetProps, WorkloadProps } from './props/workloads';
import { lowerReplicas } from './scaling';
import type { Pods } from './selector';

function scalableSpec(
  props: ScalableProps,
  self: Pods,
  context: LowerContext,
  claims?: readonly string[],
): Draft<k8s.DeploymentSpec> {
  const replicas = lowerReplicas(props.rest.replicas, props, context);
  if (replicas !== props.rest.replicas) props.rest.replicas = replicas;
  return Object.assign(props.rest, {
    selector: self.selector,
    template: lowerPodTemplate(props, self, context, claims),
  });
}

/** The server makes a Job's selector, unless it is told not to. */
function jobSpec(props: WorkloadProps, own: Data, self: Pods, context: LowerContext): Draft<k8s.JobSpec> {
  return {
    ...own,
    selector: own.manualSelector === true ? self.selector : undefined,
    template: lowerPodTemplate(props, self, context),
  };
}

function governingService({ serviceName, headless, expose }: StatefulSetProps, context: LowerContext): unknown {
  if (serviceName !== undefined) return context.nameIn(serviceName, 'Service', ['serviceName']);
  const service = headless || (asData(expose).clusterIP === 'None' && expose);
  const asked = askedWhen(context.node.item.merged[headless ? 'headless' : 'expose']);
  return service ? only(asked, asData(service).name ?? context.owner.name) : undefined;
}

function statefulSetSpec(props: StatefulSetProps, self: Pods, context: LowerContext): Draft<k8s.StatefulSetSpec> {
  const claims = props.volumeClaimTemplates;
  return {
    serviceName: governingService(props, context),
    ...scalableSpec(
      props,
      self,
      context,
      possibleItems(claims?.map(([name]) => name)).map(({ item }) => String(item)),
    ),
    volumeClaimTemplates: claims?.map(([name, claim]) => ({
      metadata: { name, ...templateMetadata(claim, {}) },
      spec: lowerClaimSpec(claim, context),
    })),
  };
}

export const workloadLowerings = {
  Deployment: workloadLowering(parseDeployment, (props, self, context) => ({
    spec: scalableSpec(props, self, context),
  })),

  DaemonSet: workloadLowering(parseDaemonSet, (props, self, context) => ({
    spec: { ...props.rest, selector: self.selector, template: lowerPodTemplate(props, self, context) },
  })),

  StatefulSet: workloadLowering(parseStatefulSet, (props, self, context) => ({
    spec: statefulSetSpec(props, self, context),
  })),

  Job: workloadLowering(parseJob, (props, self, context) => ({ spec: jobSpec(props, props.rest, self, context) })),

  CronJob: workloadLowering(parseCronJob, (props, self, context) => {
    const { job, rest } = props;
    const jobTemplate = { metadata: templateMetadata(job, {}), spec: jobSpec(props, job.rest, self, context) };
    return { spec: { ...rest, jobTemplate } };
  }),

  Pod: workloadLowering(parsePod, lowerPodTemplate),
};
