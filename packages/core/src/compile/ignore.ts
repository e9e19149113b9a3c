import { didYouMean, show } from '../check/wording';
import type { Ignore } from '../intents/bundle';
import type { Problem } from '../resolve/types';
import { matchesKey, type ObjectId } from '../values/objects';

/** A bundle may go to either toolchain, so an entry for the other's check is not unused. */
const ADAPTER_CODE = /^cdk(8s|tf)\//;

/** A bundle's `ignore` entries, and what each has met. */
export class Ignores {
  private readonly byCode = new Map<string, Ignore[]>();
  private readonly used = new Set<Ignore>();
  private readonly locked = new Set<Ignore>();

  constructor(
    private readonly entries: readonly Ignore[],
    private readonly lockedCodes: ReadonlySet<string>,
  ) {
    for (const entry of entries) this.byCode.set(entry.code, [...(this.byCode.get(entry.code) ?? []), entry]);
  }

  silences(code: string, id: ObjectId | undefined, locked = false): boolean {
    if (this.lockedCodes.has(code)) return false;
    const matching = (this.byCode.get(code) ?? []).filter(
      ({ object }) => object === undefined || (id && matchesKey(object, id)),
    );
    for (const entry of matching) (locked ? this.locked : this.used).add(entry);
    return matching.length > 0 && !locked;
  }

  /** What is wrong with the entries themselves, once every finding has been through `silences`. */
  problems(knownCodes: () => readonly string[]): Problem[] {
    return this.entries.flatMap((entry, index): Problem[] => {
      const { code, object } = entry;
      const prop = ['ignore', index];
      if (this.locked.has(entry) || this.lockedCodes.has(code)) {
        const fix =
          'Remove the entry, and mend what it hides. For a rule, the policy that locks it can grant an exemption.';
        return [{ code: 'ignore/locked', prop, message: `${show(code)} is locked, and cannot be ignored.`, fix }];
      }
      if (this.used.has(entry) || ADAPTER_CODE.test(code)) return [];
      const message = `Nothing raises ${show(code)}${object === undefined ? '' : ` on ${show(object)}`}.`;
      const hint = knownCodes().includes(code) ? '' : didYouMean(code, knownCodes());
      return [{ code: 'ignore/unused', prop, message, fix: `${hint}Remove the entry if the problem is gone.` }];
    });
  }
}
