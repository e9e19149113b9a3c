import { asData, asList, describeSelector, PodIndex, type Data, type Selector } from '@kubeloom/core/internal';
import { itemsOf, words } from './cards';
import type { Card } from './model';

type Labels = Record<string, string>;

function textMap(map: unknown): Labels {
  return Object.fromEntries(Object.entries(asData(map)).map(([key, value]) => [key, words(value).join()]));
}

/** A picture is drawn of input with errors too, so a selector may hold anything. */
function wellFormed(selector: unknown): Selector {
  const { matchLabels, matchExpressions } = asData(selector);
  const terms = itemsOf(matchExpressions).map(({ key, operator, values }) => ({
    key: words(key).join(),
    operator: words(operator).join() as 'In',
    values: values === undefined ? undefined : words(...asList(values)),
  }));
  return { matchLabels: textMap(matchLabels), matchExpressions: terms };
}

/** Empty for a selector that matches everything. */
export const selectorText = (selector: unknown): string => describeSelector(wellFormed(selector)).slice(1, -1);

/** The workloads of one namespace by their pods' labels. */
export class Pods {
  private readonly index = new PodIndex<{ labels: Labels; card: Card }>();

  add(template: Data, card: Card): void {
    this.index.add({ labels: textMap(asData(template.metadata).labels), card });
  }

  select(selector: unknown): Card[] {
    return this.index.select(wellFormed(selector)).map(({ card }) => card);
  }
}
