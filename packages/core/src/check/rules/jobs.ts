import type * as K from '../../generated/types';
import { cronFault, neverRuns } from '../formats/cron';
import { domainPrefixedPath, isDnsLabel } from '../formats/names';
import { between, nonNegative } from '../formats/numbers';
import { timeZone } from '../formats/time-zone';
import { matches } from '../../pods/selectors';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { show } from '../../diagnostics/wording';
import { checkFormat, forbid, neededWhen, onlyWhen } from './combinators';
import { selectsItsPods } from './workloads';

/** The controller appends 11 characters to name each Job, and a Job's name is the value of a label. */
const LONGEST_CRON_JOB_NAME = 52;
const LONGEST_JOB_NAME = 63;
const MOST_INDEXES = 100_000;
const GENERATED_LABELS = [
  'job-name',
  'batch.kubernetes.io/job-name',
  'controller-uid',
  'batch.kubernetes.io/controller-uid',
];

function restartPolicy({ template, podFailurePolicy }: Seen<K.JobSpec>, at: Cursor): void {
  if (!template?.spec) return;
  const policy = template.spec.restartPolicy;
  if (policy === null || policy === 'Never' || (policy === 'OnFailure' && podFailurePolicy === undefined)) return;
  const fix = podFailurePolicy ? 'Use "Never", which podFailurePolicy needs.' : 'Use "Never" or "OnFailure".';
  const message = `restartPolicy is ${policy ? show(policy) : '"Always" by default'}, which is not allowed for this Job's pods.`;
  at.report('workload/restart-policy', message, fix, 'template', 'spec', 'restartPolicy');
}

function selector(job: Seen<K.JobSpec>, at: Cursor): void {
  if (at.kind === 'CronJob')
    return forbid(job, job.manualSelector ? ['selector', 'manualSelector'] : ['selector'], 'in a CronJob', at);
  if (job.manualSelector === null) return;
  if (job.manualSelector) return selectsItsPods(job, at);
  const { name } = at.subject.object.metadata;
  const labels = job.template?.metadata?.labels;
  const generated = { 'job-name': name, 'batch.kubernetes.io/job-name': name };
  if (job.selector && matches(job.selector, generated) === false)
    forbid(job, ['selector'], 'unless manualSelector is true', at);
  const clashing = GENERATED_LABELS.filter(
    (key) => typeof labels?.[key] === 'string' && (key.endsWith('uid') || labels[key] !== name),
  );
  forbid(labels, clashing, 'here: Kubernetes sets it', at, 'template', 'metadata', 'labels');
}

function indexes(job: Seen<K.JobSpec>, at: Cursor): void {
  if (job.completionMode !== 'Indexed') return;
  // With neither, the server sets both to 1.
  if (job.completions === undefined && (job.parallelism !== undefined || at.kind === 'CronJob')) {
    at.report('schema/missing-field', 'An indexed Job needs completions.', 'Set completions.', 'completions');
  }
  checkFormat(job.parallelism, between(0, MOST_INDEXES), at, 'parallelism');
  if (job.maxFailedIndexes !== undefined && job.backoffLimitPerIndex === undefined) {
    forbid(job, ['maxFailedIndexes'], 'without backoffLimitPerIndex', at);
  }
  if (typeof job.completions !== 'number') return;
  checkFormat(job.maxFailedIndexes, between(0, Math.min(job.completions, MOST_INDEXES)), at, 'maxFailedIndexes');
  if (job.completions <= MOST_INDEXES || job.backoffLimitPerIndex === undefined) return;
  checkFormat(job.parallelism, between(0, MOST_INDEXES / 10), at, 'parallelism');
  checkFormat(job.maxFailedIndexes, between(0, MOST_INDEXES / 10), at, 'maxFailedIndexes');
  if (job.maxFailedIndexes !== undefined) return;
  at.report(
    'schema/missing-field',
    `Above ${MOST_INDEXES} completions, a Job needs maxFailedIndexes.`,
    'Set it.',
    'maxFailedIndexes',
  );
}

function reportLongName(name: string, longest: number, at: Cursor): void {
  const message = `The name ${show(name)} has ${name.length} characters, and the limit for a ${at.kind} is ${longest}.`;
  at.report('name/too-long', message, 'Shorten it.', 'metadata', 'name');
}

function jobName({ metadata, spec }: Seen<K.Job>, at: Cursor): void {
  const name = metadata?.name;
  if (!name || !spec) return;
  if (name.length > LONGEST_JOB_NAME && !spec.manualSelector && spec.manualSelector !== null)
    return reportLongName(name, LONGEST_JOB_NAME, at);
  if (spec.completionMode !== 'Indexed' || !spec.completions) return;
  const hostname = `${name}-${spec.completions - 1}`;
  if (isDnsLabel(hostname)) return;
  at.report(
    'name/invalid',
    `The last pod would have the invalid host name ${show(hostname)}.`,
    'Use a shorter name, without dots.',
    'metadata',
    'name',
  );
}

function schedule({ schedule: written }: Seen<K.CronJobSpec>, at: Cursor): void {
  if (!written) return;
  const fault = cronFault(written);
  if (fault) {
    const fix = 'Write minute, hour, day of the month, month and weekday, as in "30 2 * * 1-5".';
    at.report('cron/invalid-schedule', `The schedule ${show(written)} is not valid: ${fault}.`, fix, 'schedule');
  } else if (neverRuns(written)) {
    at.report(
      'cron/never-runs',
      `The schedule ${show(written)} matches no date.`,
      'Correct it. To pause a CronJob, set suspend.',
      'schedule',
    );
  }
}

export const jobSpecs = [
  struct<K.Job>('Job', { required: ['spec'], rules: [jobName] }),
  struct<K.JobSpec>('JobSpec', {
    formats: {
      parallelism: nonNegative,
      completions: nonNegative,
      activeDeadlineSeconds: nonNegative,
      backoffLimit: nonNegative,
      backoffLimitPerIndex: nonNegative,
      maxFailedIndexes: nonNegative,
      ttlSecondsAfterFinished: nonNegative,
      managedBy: { ...domainPrefixedPath, test: (name) => String(name).length <= 63 && domainPrefixedPath.test(name) },
    },
    rules: [
      restartPolicy,
      selector,
      neededWhen(['manualSelector', true], 'selector'),
      onlyWhen(['completionMode', 'Indexed'], 'backoffLimitPerIndex', 'maxFailedIndexes', 'successPolicy'),
      indexes,
    ],
  }),
  struct<K.CronJob>('CronJob', {
    required: ['spec'],
    rules: [
      ({ metadata }, at) =>
        metadata?.name &&
        metadata.name.length > LONGEST_CRON_JOB_NAME &&
        reportLongName(metadata.name, LONGEST_CRON_JOB_NAME, at),
    ],
  }),
  struct<K.CronJobSpec>('CronJobSpec', {
    formats: {
      timeZone,
      startingDeadlineSeconds: nonNegative,
      successfulJobsHistoryLimit: nonNegative,
      failedJobsHistoryLimit: nonNegative,
    },
    rules: [schedule],
  }),
  struct<K.JobTemplateSpec>('JobTemplateSpec', { required: ['spec'] }),
];
