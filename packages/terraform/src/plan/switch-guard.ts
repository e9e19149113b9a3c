/**
 * A render refuses to drop an object that holds data, and a switch must not do so unasked either. Only the state knows
 * whether the switch was on, so two markers hold when it was first planned and when it last turned.
 */
import { titleOf } from '@kubeloom/core/internal';
import { code } from '../syntax/dialect';
import { interpolate } from '../syntax/template';
import type { Writer } from '../syntax/writer';
import { encodeArguments } from './encode';
import { asserting, helperAddress, helperName } from './helpers';
import type { Helper, Item } from './types';
import { dataIn } from './wait';

export function switchGuard(item: Item, writer: Writer): Helper[] {
  const { condition, protect, id } = item.subject;
  const data = condition !== undefined && !protect && dataIn(item.subject);
  if (!data) return [];
  const lifecycle = { ignore_changes: ['input'] };
  const marker = (role: string, others = {}): Helper => ({
    type: 'terraform_data',
    name: helperName(item, role),
    arguments: { input: interpolate('plantimestamp()'), ...encodeArguments(others, writer) },
  });
  const since = { ...marker('since'), lifecycle };
  const turned = marker('turned', { triggers_replace: code((hcl) => hcl.expression(condition)) });
  const message =
    `These values turn ${titleOf(id)} off, which deletes it, along with ${data}. If you accept that, plan once with ` +
    `-replace=${helperAddress(since)}, led by the module's address if it is in one.`;
  const isSafe = `self.triggers_replace || self.input != plantimestamp() || ${helperAddress(since)}.input == plantimestamp()`;
  const guard = asserting(turned, isSafe, message, writer);
  return [since, { ...guard, lifecycle: { ...guard.lifecycle, ...lifecycle } }];
}
