/**
 * A provider's wait cannot fail before its timeout. So a Job's resource waits until the Job has ended either way, a data
 * source then fails the apply unless it succeeded, and the next plan replaces a Job that it finds failed.
 */
import { joined, titleOf, type Value } from '@kubeloom/core/adapter';
import type { Wait } from '../options';
import { code } from '../syntax/dialect';
import { interpolate, quoteText } from '../syntax/template';
import type { Writer } from '../syntax/writer';
import { conditionOf, countWhile, instanceOf } from './count';
import { encodeArguments } from './encode';
import { asserting, fullAddressOf, helperAddress, helperName, lookUp, referenceTo } from './helpers';
import type { Assistance, Helper, Item } from './types';

const ATTEMPT = 'kubeloom/retry-of';

/** The wait that ends when the Job does. */
export function untilEnded({ subject: { info }, settings }: Item): Wait {
  const ends = `(${[...(info.conditions ?? []), ...(info.failures ?? [])].join('|')})`;
  // The one provider matches a list as Go prints it. The other needs an index, and a running Job has no conditions.
  return settings.type === 'kubectl_manifest'
    ? { fields: { 'status.conditions': `status:True type:${ends}]` } }
    : { fields: { 'status.conditions[0].type': ends } };
}

function hasCondition(job: string, types: readonly string[] = []): string {
  const matches = `c.status == "True" && contains([${types.map(quoteText).join(', ')}], c.type)`;
  return `try(anytrue([for c in ${job}.status.conditions : ${matches}]), false)`;
}

function commandFor({ subject: { id, object } }: Item, verb: string): Value {
  // Terraform would hide the whole message if the name's hash were of a sensitive value.
  const name = code(() => `try(self.objects[0].metadata.name, ${quoteText(id.name)})`);
  return joined([`\`kubectl ${verb} --namespace `, object.metadata.namespace, ' job/', name, '`']);
}

/** The Job before this apply. `kubernetes_manifest` leaves the pods of a Job that it replaces, so that must have ended. */
function earlierRun(item: Item, writer: Writer): { helper: Helper; live: string } {
  const { helper, live } = lookUp(item, 'earlier', writer, { assumed: [] });
  if (item.settings.type === 'kubectl_manifest') return { helper, live };
  const message = joined([
    `${titleOf(item.subject.id)} is still running, and another run would start beside it. Let it end, or stop it with `,
    commandFor(item, 'delete'),
    '.',
  ]);
  return { helper: asserting(helper, '!try(self.objects[0].status.active > 0, false)', message, writer), live };
}

/** For a Job whose resource waits for success alone, and is replaced after a timeout. */
export function withoutOverlap(item: Item, writer: Writer): Assistance {
  return { before: item.settings.type === 'kubectl_manifest' ? [] : [earlierRun(item, writer).helper] };
}

/** For a Job whose resource waits until it has ended. */
export function jobOutcome(item: Item, writer: Writer): Assistance {
  const { subject, settings } = item;
  const { apiVersion, kind, metadata } = subject.object;
  const [job, condition] = [referenceTo(item), conditionOf(item)];
  const { helper: earlier, live } = earlierRun(item, writer);

  // It changes when a run has failed. The run after that carries the new value, so that it does not change back.
  const attempt = `${hasCondition(live, subject.info.failures)} ? ${live}.metadata.resourceVersion : try(${live}.metadata.annotations["${ATTEMPT}"], "")`;
  const retry: Helper = {
    type: 'terraform_data',
    name: helperName(item, 'retry'),
    arguments: { ...encodeArguments(countWhile(condition), writer), input: interpolate(attempt) },
  };
  const value = `${instanceOf(helperAddress(retry), condition)}.input`;
  const uid = settings.type === 'kubectl_manifest' ? `${job}.uid` : `${job}.object.spec.selector`;
  const target = { api_version: apiVersion, kind, metadata: { name: metadata.name, namespace: metadata.namespace } };
  const mark: Helper = {
    type: 'kubernetes_annotations',
    name: helperName(item, 'retried'),
    arguments: {
      ...encodeArguments({ ...countWhile(condition, `${value} == "" ? 0 : 1`), ...target }, writer),
      annotations: { [ATTEMPT]: interpolate(value) },
      force: true,
      // A Job that is replaced is marked anew, and the mark of an earlier address takes nothing with it.
      field_manager: `kubeloom-${interpolate(`substr(sha256(jsonencode(["${settings.address}", ${uid}])), 0, 12)`)}`,
    },
  };

  const message = joined([
    `${titleOf(subject.id)} has not succeeded. For the cause, run `,
    commandFor(item, 'logs'),
    '. If it has failed, the next apply runs it again.',
  ]);
  const succeeded = hasCondition('self.objects[0]', subject.info.conditions);
  const outcome = asserting(lookUp(item, 'wait', writer).helper, succeeded, message, writer);
  const gate = { ...outcome, dependsOn: [fullAddressOf(item), helperAddress(mark)] };
  return { before: [earlier], triggers: [retry], others: [mark], gate };
}
