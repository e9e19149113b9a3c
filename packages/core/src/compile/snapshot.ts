import type { Finding } from '../check/walk/finding';
import type { CodeTable } from '../diagnostics/diagnostic';
import type { Snapshot } from '../intents/snapshot';
import type { Scope } from '../relations/scope';
import { describe } from '../resolve/reader';
import type { Report } from '../resolve/types';
import { branded, brandOf } from '../values/brand';
import { groupBy } from '../values/group-by';
import type { Placed } from './diagnostics';

/** What a snapshot holds. It brings its own checks, so that core need not load them. */
export interface SnapshotData {
  readonly codes: CodeTable;
  /** What it knows of the cluster, of the images, or of both. */
  readonly parts: object;
  /**
   * Returns its notes.
   * @param found - What core has found, which it does not repeat.
   * @param beneath - The parts of another snapshot, for those that this one lacks.
   */
  check(
    scope: Scope,
    found: readonly Finding[],
    report: (finding: Finding) => void,
    beneath?: object,
  ): readonly string[];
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

/** A snapshot runs the rules of Pod Security too. What a rule of the bundle has said as an error is not said again. */
export function withoutRepeats(found: readonly Placed[], { codes }: SnapshotData, ruled: readonly Placed[]): Placed[] {
  const placeOf = ({ diagnostic: { object, namespace, path } }: Placed): string => [object, namespace, path].join('\n');
  const errors = groupBy(
    ruled.filter(({ diagnostic }) => diagnostic.severity === 'error'),
    placeOf,
  );
  return found.filter((each) => {
    const { code, message } = each.diagnostic;
    return !(
      code in codes && errors.get(placeOf(each))?.some(({ diagnostic }) => message.startsWith(diagnostic.message))
    );
  });
}
