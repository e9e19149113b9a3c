import type { LateValues } from '@kubeloom/core';
import { describeSelector, noLateValues, readSelector, type LabelLookup, type Subject } from '@kubeloom/core/internal';
import type { Card } from './model';

/** Empty for a selector that matches everything. A picture is drawn of input with errors too, so it may hold anything. */
export const selectorText = (selector: unknown): string =>
  describeSelector(readSelector(selector, noLateValues)).slice(1, -1);

/** The cards of one namespace by their pods' labels. */
export class Pods {
  constructor(
    private readonly lookup: LabelLookup,
    private readonly cards: ReadonlyMap<Subject, Card>,
    private readonly late: LateValues,
  ) {}

  select(selector: unknown): Card[] {
    return this.lookup
      .select(readSelector(selector, this.late))
      .flatMap(({ subject }) => this.cards.get(subject) ?? []);
  }
}
