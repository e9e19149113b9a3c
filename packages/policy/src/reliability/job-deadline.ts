import { forKinds, type PackRule } from '../pack/pack';

export const jobDeadline: PackRule = forKinds({
  summary: 'A Job has a deadline.',
  fix: 'Set `activeDeadlineSeconds`; on a CronJob, under `job`.',
  kinds: ['Job', 'CronJob'],
  object({ object: { spec } }) {
    const inCronJob = spec !== undefined && 'jobTemplate' in spec;
    const job = inCronJob ? spec.jobTemplate.spec : spec;
    if ([job, job?.template.spec].some((holder) => holder && 'activeDeadlineSeconds' in holder)) return 'pass';
    const at = [...(inCronJob ? ['spec', 'jobTemplate'] : []), 'spec', 'activeDeadlineSeconds'];
    return { at, message: 'The Job has no deadline, so a run that hangs never ends.' };
  },
});
