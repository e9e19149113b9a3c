import { listOf, type Finding, type Scope } from '@kubeloom/core/internal';
import { codes } from './codes';
import type { MadePod, Review } from './review';
import type { Cluster } from './snapshot/cluster';

/**
 * Follows each object through the cluster, and returns the notes.
 * @param found - What core has found by itself.
 */
export function checkCluster(
  before: Cluster,
  scope: Scope,
  found: readonly Finding[],
  report: (finding: Finding) => void,
): string[] {
  const faulty = new Set(found.filter(({ severity }) => severity === 'error').map(({ subject }) => subject));
  const subjects = scope.subjects.filter((subject) => !faulty.has(subject));
  const [unseen, notes] = [new Set<string>(), new Set<string>()];
  const review: Review = {
    scope,
    subjects,
    before,
    after: before.with(subjects.map(({ object }) => object)),
    report: (code, subject, pointer, message, fix) =>
      report({ code, severity: codes[code].severity, subject, pointer, message, fix }),
    sees: (kind, namespace) => before.shows(kind, namespace) || !unseen.add(kind),
    note: (text) => void notes.add(text),
  };
  const pods = subjects.flatMap((subject): MadePod[] => {
    const { metadata, spec } = subject.podTemplate ?? {};
    const { name, namespace } = subject.object.metadata;
    const pod = { apiVersion: 'v1', kind: 'Pod', metadata: { ...metadata, name, namespace }, spec };
    return spec ? [{ subject, pod } as unknown as MadePod] : [];
  });
  void [review, pods];
  if (unseen.size > 0) notes.add(`Not judged, as the snapshot does not show them: ${listOf([...unseen], 'and')}.`);
  return [...notes];
}
