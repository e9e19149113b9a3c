import { cached } from '../values/cached';
import { addTo } from '../values/group-by';
import { isCertain } from './open-labels';
import { matches, type Labels, type Selector } from './selectors';

const NONE: readonly never[] = [];

/** Pods or Services by their labels, so that a selector meets only those that it might match. `null` labels are unknown. */
export class LabelIndex<W extends { readonly labels: Labels | null | undefined }> {
  readonly all: W[] = [];
  private readonly byLabel = new Map<string, Map<string | null, W[]>>();
  private readonly unknown: W[] = [];

  add(item: W): void {
    this.all.push(item);
    if (item.labels === null) this.unknown.push(item);
    for (const key in item.labels) {
      const values = cached(this.byLabel, key, () => new Map());
      const value = item.labels[key] ?? null;
      addTo(values, isCertain(value) ? value : null, item);
    }
  }

  /** The items that the selector surely matches. */
  select(selector: Selector): W[] {
    return this.candidates(selector).filter(({ labels }) => matches(selector, labels));
  }

  /** The items that the selector matches, or may. */
  possible(selector: Selector): W[] {
    const known = this.candidates(selector).filter(({ labels }) => labels !== null);
    return [...known.filter(({ labels }) => matches(selector, labels) !== false), ...this.unknown];
  }

  /** The first item that the selector surely matches and that passes `test`. */
  first(selector: Selector, test: (item: W) => boolean): W | undefined {
    return this.candidates(selector).find((item) => test(item) && matches(selector, item.labels));
  }

  /** False only when it is certain that the selector matches nothing. */
  mayMatch(selector: Selector): boolean {
    if (this.unknown.length > 0 || matches(selector, undefined) === undefined) return true;
    return this.candidates(selector).some(({ labels }) => matches(selector, labels) !== false);
  }

  /** The items that have the selector's rarest label. */
  private candidates({ matchLabels, matchExpressions }: Selector): readonly W[] {
    let fewest: readonly W[] = this.all;
    const narrow = (key: string, wanted: string | null | undefined): void => {
      if (typeof wanted !== 'string' || !isCertain(wanted)) return;
      const values = this.byLabel.get(key);
      const [known = NONE, unknown = NONE] = [values?.get(wanted), values?.get(null)];
      if (known.length + unknown.length < fewest.length) fewest = unknown.length ? [...known, ...unknown] : known;
    };
    for (const key in matchLabels) narrow(key, matchLabels[key]);
    for (const { key, operator, values } of matchExpressions ?? []) {
      if (!key || operator !== 'In' || !values || !values.every(isCertain)) continue;
      const groups = [...new Set(values), null].map((value) => this.byLabel.get(key)?.get(value) ?? NONE);
      if (groups.reduce((sum, group) => sum + group.length, 0) < fewest.length) fewest = groups.flat();
    }
    return fewest;
  }
}
