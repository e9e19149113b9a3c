import type * as K from '../../generated/types';
import { among, orEmpty } from '../formats/define';
import { dnsLabel, labelKey, labelValue } from '../formats/names';
import { countOrPercent, countOrShare, nonNegative } from '../formats/numbers';
import { namesOf } from '../walk/containers';
import { describeSelector, matches, selectsAll, type Selector } from '../../pods/selectors';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { show } from '../../diagnostics/wording';
import { checkFormat, forbid, onlyWhen, withDefault } from './combinators';
import { checkMountedVolumes } from './mounts';

const DEFAULT_PROGRESS_DEADLINE = 600;
/** A pod's revision label is the name, a dash and a hash of up to 10 characters. */
const LONGEST_STATEFUL_SET_NAME = 52;

interface Controller {
  readonly selector?: Selector | null;
  readonly template?: Seen<K.PodTemplateSpec> | null;
}

export function selectsItsPods({ selector, template }: Controller, at: Cursor): void {
  if (!selector || !template || template.metadata === null) return;
  const labels = template.metadata?.labels;
  if (matches(selector, labels) !== false) return;
  const message = `The selector ${describeSelector(selector)} does not match the pods' labels ${describeSelector({ matchLabels: labels })}.`;
  at.report('selector/misses-pods', message, "Give the pods the selector's labels.", 'selector');
}

function keepsRunning({ selector, template }: Controller, at: Cursor): void {
  if (selector && selectsAll(selector)) {
    at.report(
      'selector/empty',
      `The selector is empty, so the ${at.kind} would own every pod.`,
      'Select by at least one label.',
      'selector',
    );
  }
  const policy = template?.spec?.restartPolicy;
  if (policy && policy !== 'Always') {
    const message = `restartPolicy is ${show(policy)}, but the pods of a ${at.kind} always restart.`;
    at.report(
      'workload/restart-policy',
      message,
      'Remove it, or use a Job for work that ends.',
      'template',
      'spec',
      'restartPolicy',
    );
  }
  forbid(template?.spec, ['activeDeadlineSeconds'], 'on pods that always restart', at, 'template', 'spec');
}

const isZero = (amount: string | number | null | undefined): boolean => parseInt(String(amount), 10) === 0;

function reportStuck(at: Cursor): void {
  at.report(
    'rollout/cannot-progress',
    'maxSurge and maxUnavailable are both 0, so no pod could be replaced.',
    'Raise one of them.',
  );
}

function daemonSetRollout({ maxSurge, maxUnavailable }: Seen<K.RollingUpdateDaemonSet>, at: Cursor): void {
  if (maxSurge === null || maxUnavailable === null) return;
  const [surges, drains] = [!isZero(maxSurge ?? 0), !isZero(maxUnavailable ?? 1)];
  if (!surges && !drains) reportStuck(at);
  if (!surges || !drains) return;
  at.report(
    'schema/conflicting-fields',
    'A DaemonSet cannot have both maxSurge and maxUnavailable above 0, and maxUnavailable is 1 by default.',
    'Set one of them to 0.',
    'maxSurge',
  );
}

function progressDeadline(spec: Seen<K.DeploymentSpec>, at: Cursor): void {
  const deadline = withDefault(spec.progressDeadlineSeconds, DEFAULT_PROGRESS_DEADLINE);
  const ready = withDefault(spec.minReadySeconds, 0);
  if (deadline === null || ready === null || deadline > ready) return;
  const message = `progressDeadlineSeconds (${deadline}) is not above minReadySeconds (${ready}).`;
  at.report('rollout/cannot-progress', message, 'Raise progressDeadlineSeconds.', 'progressDeadlineSeconds');
}

function claimsAreMountable({ template, volumeClaimTemplates }: Seen<K.StatefulSetSpec>, at: Cursor): void {
  const pod = template?.spec;
  const claims = namesOf(volumeClaimTemplates && volumeClaimTemplates.map(({ metadata }) => metadata ?? {}));
  if (pod) at.within(['template', 'spec'], () => checkMountedVolumes(pod, claims, at));
  at.each('volumeClaimTemplates', volumeClaimTemplates, ({ metadata, spec }) => {
    const name = metadata?.name;
    if (metadata === null || name === null || spec === undefined || (name && dnsLabel.test(name))) return;
    const message = `The claim template is named ${show(name ?? '')}, which is not a valid volume name, so no pod can be created.`;
    at.report('pod/cannot-be-created', message, String(dnsLabel.fix), 'metadata', 'name');
  });
}

function statefulSetName({ metadata }: Seen<K.StatefulSet>, at: Cursor): void {
  const name = metadata?.name ?? '';
  if (name.length <= LONGEST_STATEFUL_SET_NAME) return;
  const message = `The name has ${name.length} characters, so the controller-revision-hash label of its pods will usually be too long, and they cannot be created.`;
  at.report(
    'pod/cannot-be-created',
    message,
    `Use at most ${LONGEST_STATEFUL_SET_NAME} characters.`,
    'metadata',
    'name',
  );
}

const counts = { replicas: nonNegative, minReadySeconds: nonNegative };
const retention = among('Retain', 'Delete');

export const workloadSpecs = [
  ...['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet', 'ReplicationController'].map((kind) =>
    struct<K.Deployment>(kind, { required: ['spec'] }),
  ),
  struct<K.DeploymentSpec>('DeploymentSpec', {
    formats: { ...counts, revisionHistoryLimit: nonNegative, progressDeadlineSeconds: nonNegative },
    rules: [selectsItsPods, keepsRunning, progressDeadline],
  }),
  struct<K.DeploymentStrategy>('DeploymentStrategy', {
    rules: [onlyWhen(['type', 'RollingUpdate', undefined], 'rollingUpdate')],
  }),
  struct<K.RollingUpdateDeployment>('RollingUpdateDeployment', {
    formats: { maxSurge: countOrPercent, maxUnavailable: countOrShare },
    rules: [({ maxSurge, maxUnavailable }, at) => isZero(maxSurge) && isZero(maxUnavailable) && reportStuck(at)],
  }),
  struct<K.ReplicaSetSpec>('ReplicaSetSpec', {
    required: ['template'],
    formats: counts,
    rules: [selectsItsPods, keepsRunning],
  }),
  struct<K.ReplicationControllerSpec>('ReplicationControllerSpec', {
    required: ['template'],
    keys: { selector: labelKey },
    formats: { ...counts, selector: labelValue },
    rules: [
      ({ selector, template }, at) => {
        const controller = {
          template,
          selector: {
            matchLabels: withDefault(selector, template ? template.metadata && template.metadata.labels : null),
          },
        };
        selectsItsPods(controller, at);
        keepsRunning(controller, at);
      },
    ],
  }),
  struct<K.DaemonSetSpec>('DaemonSetSpec', {
    formats: { minReadySeconds: nonNegative, revisionHistoryLimit: nonNegative },
    rules: [selectsItsPods, keepsRunning],
  }),
  struct<K.DaemonSetUpdateStrategy>('DaemonSetUpdateStrategy', {
    rules: [
      ({ type, rollingUpdate }, at) => {
        if (!rollingUpdate || withDefault(type, 'RollingUpdate') !== 'RollingUpdate') return;
        at.within(['rollingUpdate'], () => {
          const sound = [
            checkFormat(rollingUpdate.maxSurge, countOrShare, at, 'maxSurge'),
            checkFormat(rollingUpdate.maxUnavailable, countOrShare, at, 'maxUnavailable'),
          ];
          if (sound.every(Boolean)) daemonSetRollout(rollingUpdate, at);
        });
      },
    ],
  }),
  struct<K.StatefulSet>('StatefulSet', { rules: [statefulSetName] }),
  struct<K.StatefulSetSpec>('StatefulSetSpec', {
    optional: ['serviceName'],
    formats: { ...counts, serviceName: orEmpty(dnsLabel) },
    rules: [selectsItsPods, keepsRunning, claimsAreMountable],
  }),
  struct<K.StatefulSetUpdateStrategy>('StatefulSetUpdateStrategy', {
    rules: [onlyWhen(['type', 'RollingUpdate', undefined], 'rollingUpdate')],
  }),
  struct<K.RollingUpdateStatefulSetStrategy>('RollingUpdateStatefulSetStrategy', {
    formats: { partition: nonNegative },
    gated: { maxUnavailable: 'MaxUnavailableStatefulSet' },
  }),
  struct<K.StatefulSetOrdinals>('StatefulSetOrdinals', { formats: { start: nonNegative } }),
  struct<K.StatefulSetPersistentVolumeClaimRetentionPolicy>('StatefulSetPersistentVolumeClaimRetentionPolicy', {
    formats: { whenDeleted: retention, whenScaled: retention },
  }),
];
