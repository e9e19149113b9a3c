import type * as K from '../../generated/types';
import { among } from '../formats/define';
import { qualifiedName } from '../formats/names';
import { between, nonNegative } from '../formats/numbers';
import { allContainers, namesOf } from '../walk/containers';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { show } from '../../diagnostics/wording';
import { atLeastOne, atMostItems, checkFormat, exactlyOne, withDefault } from './combinators';

const MOST_RULES = 20;

function exitCodes({ operator, values }: Seen<K.PodFailurePolicyOnExitCodesRequirement>, at: Cursor): void {
  if (!values || values.includes(null)) return;
  if (operator === 'In' && values.includes(0)) {
    at.report('value/out-of-range', 'Exit code 0 is not a failure.', 'Remove it.', 'values');
  } else if (values.some((code, index) => index > 0 && Number(code) <= Number(values[index - 1]))) {
    at.report(
      'value/malformed',
      `The exit codes ${values.join(', ')} are not in increasing order.`,
      'Sort them, and remove duplicates.',
      'values',
    );
  }
}

function failurePolicy(job: Seen<K.JobSpec>, at: Cursor): void {
  if (!job.podFailurePolicy) return;
  if (job.podReplacementPolicy === 'TerminatingOrFailed') {
    at.report(
      'schema/conflicting-fields',
      'With podFailurePolicy, a pod is replaced only once it has failed.',
      'Use "Failed".',
      'podReplacementPolicy',
    );
  }
  const pod = job.template?.spec;
  const containers = pod?.containers ? namesOf(allContainers(pod)) : undefined;
  job.podFailurePolicy.rules?.forEach(({ action, onExitCodes }, index) => {
    const steps = ['podFailurePolicy', 'rules', index];
    if (action === 'FailIndex' && job.backoffLimitPerIndex === undefined) {
      at.report(
        'schema/conflicting-fields',
        'The action "FailIndex" needs backoffLimitPerIndex.',
        'Set it, or use "FailJob".',
        ...steps,
        'action',
      );
    }
    if (containers)
      checkFormat(onExitCodes?.containerName, among(...containers), at, ...steps, 'onExitCodes', 'containerName');
  });
}

/** How many indexes a list such as `0,2-4` names, or NaN unless they rise and stay below `completions`. */
function countIndexes(list: string, completions: number): number {
  let [count, previous] = [0, -1];
  for (const interval of list.split(',')) {
    const [, from, to] = /^(\+?\d+)(?:-(\+?\d+))?$/.exec(interval) ?? [];
    const [first, last] = [Number(from), Number(to ?? from)];
    if (!(first > previous && last < completions && (to === undefined || last > first))) return NaN;
    [count, previous] = [count + last - first + 1, last];
  }
  return count;
}

function successPolicy({ successPolicy: policy, completions: given }: Seen<K.JobSpec>, at: Cursor): void {
  const completions = withDefault(given, 1);
  if (completions === null) return;
  policy?.rules?.forEach(({ succeededIndexes, succeededCount }, index) => {
    const steps = ['successPolicy', 'rules', index];
    const most =
      typeof succeededIndexes === 'string'
        ? succeededIndexes
          ? countIndexes(succeededIndexes, completions)
          : 0
        : completions;
    if (!Number.isNaN(most)) return void checkFormat(succeededCount, between(0, most), at, ...steps, 'succeededCount');
    const fix = `List indexes below ${completions} in increasing order, as in "0,2-4".`;
    at.report(
      'value/malformed',
      `${show(succeededIndexes)} is not a list of this Job's indexes.`,
      fix,
      ...steps,
      'succeededIndexes',
    );
  });
}

export const jobPolicySpecs = [
  struct<K.JobSpec>('JobSpec', { rules: [failurePolicy, successPolicy] }),
  struct<K.PodFailurePolicy>('PodFailurePolicy', { optional: ['rules'], rules: [atMostItems('rules', MOST_RULES)] }),
  struct<K.PodFailurePolicyRule>('PodFailurePolicyRule', {
    rules: [exactlyOne('onExitCodes', 'onPodConditions'), atMostItems('onPodConditions', MOST_RULES)],
  }),
  struct<K.PodFailurePolicyOnExitCodesRequirement>('PodFailurePolicyOnExitCodesRequirement', {
    rules: [exitCodes, atMostItems('values', 255)],
  }),
  struct<K.PodFailurePolicyOnPodConditionsPattern>('PodFailurePolicyOnPodConditionsPattern', {
    optional: ['status'],
    formats: { type: qualifiedName, status: among('True', 'False', 'Unknown', '') },
  }),
  struct<K.SuccessPolicy>('SuccessPolicy', { rules: [atMostItems('rules', MOST_RULES)] }),
  struct<K.SuccessPolicyRule>('SuccessPolicyRule', {
    formats: { succeededCount: nonNegative },
    rules: [atLeastOne('succeededIndexes', 'succeededCount')],
  }),
];
