import type { Finding } from '../check/walk/finding';
import type { CodeTable } from '../diagnostics/diagnostic';
import type { Snapshot } from '../intents/snapshot';
import type { Scope } from '../relations/scope';
import { describe } from '../resolve/reader';
import type { Report } from '../resolve/types';
import { branded, brandOf } from '../values/brand';

/** What a snapshot holds. It brings its own checks, so that core need not load them. */
export interface SnapshotData {
  readonly codes: CodeTable;
  /** Returns its notes. `found` is what core has found, which it does not repeat. */
  check(scope: Scope, found: readonly Finding[], report: (finding: Finding) => void): readonly string[];
}

const make = branded('snapshot');

export const makeSnapshot = (data: SnapshotData): Snapshot => make(data) as unknown as Snapshot;

export function snapshotData(given: unknown, report: Report): SnapshotData | undefined {
  if (given == null || brandOf(given) === 'snapshot') return (given ?? undefined) as SnapshotData | undefined;
  const fix = 'Pass the result of `readSnapshot` from @kubeloom/cluster.';
  report({
    code: 'schema/wrong-type',
    prop: ['snapshot'],
    message: `Expected a snapshot, but found ${describe(given)}.`,
    fix,
  });
  return undefined;
}
