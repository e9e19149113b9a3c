/** The server removes a field only when no manager owns it, so whoever applied an object before has to let go. */
import { apply, isLate, joined, titleOf, type Scope } from '@kubeloom/core/internal';
import { code } from '../syntax/dialect';
import { quoteText } from '../syntax/template';
import type { Writer } from '../syntax/writer';
import { DEFAULT_MANAGER } from './conflicts';
import { conditionOf } from './count';
import { asserting, emptyApply, fullAddressOf, helperAddress, lookUp, owns, referenceTo } from './helpers';
import { givesCount } from './scaling';
import { plannedTypeOf } from './settings';
import type { Assistance, Helper, Item } from './types';

export const ADOPTION_FIX =
  'If the objects were applied client-side, first run `kubectl apply --server-side --field-manager=Terraform` on the same ' +
  "files and give fieldManager: 'Terraform'. If server-side, give fieldManager: 'kubectl'.";

/** Whether it is imported with no word on whose fields it takes over. */
export function adoptsBlindly({ settings }: Item): boolean {
  return !!settings.adopt && settings.fieldManager.name === undefined;
}

function refuseKubectl(item: Item, writer: Writer): Assistance {
  const isKubectl = 'contains(["kubectl", "kubectl-client-side-apply"], m.manager) && m.subresource == null';
  const isFree = `!try(anytrue([for m in self.objects[0].metadata.managedFields : ${isKubectl}]), false)`;
  const message = `kubectl owns fields of ${titleOf(item.subject.id)}, so a field that you remove would stay in the cluster. ${ADOPTION_FIX}`;
  return { before: [asserting(lookUp(item, 'managers', writer).helper, isFree, message, writer)] };
}

/**
 * A typed resource wrote as `HashiCorp`, and so does the kubectl provider when it applies client-side. The server-side
 * apply after that takes over all that a client-side applier owns and, being empty, gives it up.
 */
function releaseTyped(item: Item, writer: Writer): Assistance {
  const lifecycle = { replace_triggered_by: [`${referenceTo(item)}.uid`] };
  const marked = { ...emptyApply(item, 'disown_1', writer, {}), lifecycle, dependsOn: [fullAddressOf(item)] };
  const released = emptyApply(item, 'disown_2', writer, { server_side_apply: true, field_manager: 'kubeloom' });
  return { others: [marked, { ...released, lifecycle, dependsOn: [helperAddress(marked)] }] };
}

export function formerManagers(item: Item, writer: Writer): Assistance {
  const { subject, settings } = item;
  if (settings.type === 'kubernetes_manifest') return adoptsBlindly(item) ? refuseKubectl(item, writer) : {};
  const mayHaveBeenTyped = settings.type === 'kubectl_manifest' && plannedTypeOf(subject) !== 'kubernetes_manifest';
  // For this one manager the server keeps a client-side record, and a client-side apply would remove all that is in it.
  return mayHaveBeenTyped && settings.fieldManager.name !== 'kubectl' ? releaseTyped(item, writer) : {};
}

/** The expression for whether only our manager owns the live count, of a workload whose model may give none. */
export function ownsCountAlone({ subject, settings }: Item): string | undefined {
  const { info } = subject;
  const { name = DEFAULT_MANAGER } = settings.fieldManager;
  if (!info.builtIn || !info.replicas || isLate(name) || givesCount(subject) === true) return undefined;
  const owners = `[for m in self.objects[0].metadata.managedFields : m.manager if ${owns(info.replicas)}]`;
  return `join(",", ${owners}) == ${quoteText(name)}`;
}

/**
 * An update through `kubernetes_manifest` sends a count that was set by hand, and can become its only owner. The next
 * tool to apply under that name would drop it, so a release or a move to `kubectl_manifest` is refused.
 */
export function keepsCount(item: Item, scope: Scope, writer: Writer): Helper[] {
  const { id, info } = item.subject;
  const isOurs = ownsCountAlone(item);
  if (!isOurs || scope.relations.scales.to(item.subject).length > 0) return [];
  const count = `self.objects[0].${info.replicas?.join('.')}`;
  const isLost = `${count} != 1 && ${isOurs}`;
  const message = joined([
    `${titleOf(id)} would go back to one replica, as the model gives no count. Set its replicas to `,
    code(() => `try(${count}, 1)`),
    ' in the model, or to 1 if you mean that.',
  ]);
  const test = apply('and', conditionOf(item), apply('not', givesCount(item.subject)));
  if (test === false) return [];
  return [asserting(lookUp(item, 'count', writer, { test }).helper, `!try(${isLost}, false)`, message, writer)];
}
