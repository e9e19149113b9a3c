import { groupBy, listOf, type Finding, type Scope, type Subject } from '@kubeloom/core/internal';
import { checkAdmission } from './admission';
import { codes } from './review/codes';
import { checkImages } from './images';
import type { Images } from './images/document';
import { checkNeeds } from './references/needs';
import { checkServed } from './references/served';
import type { Review } from './review';
import { Rollouts } from './rollout';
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
  images: Images | undefined,
): string[] {
  const foundIn = groupBy(found, ({ subject }) => subject);
  const isSound = (subject: Subject): boolean => !foundIn.get(subject)?.some(({ severity }) => severity === 'error');
  const subjects = scope.subjects.filter(isSound);
  const [unseen, notes, refused] = [new Set<string>(), new Set<string>(), new Set<Subject | undefined>()];
  const review: Review = {
    scope,
    subjects,
    before,
    after: before.with(subjects.map(({ object }) => object)),
    report(code, subject, pointer, message, fix) {
      const { severity } = codes[code];
      if (severity === 'error') refused.add(subject);
      report({ code, severity, subject, pointer, message, fix });
    },
    hasFound: (subject, code, pointer) =>
      (foundIn.get(subject) ?? []).some(
        (each) => each.code === code && (!pointer || `${each.pointer}` === `${pointer}`),
      ),
    isRefused: (subject) => refused.has(subject),
    sees(kind, namespace) {
      const isShown = before.shows(kind, namespace);
      if (!isShown && namespace !== '') unseen.add(kind);
      return isShown;
    },
    note: (text) => void notes.add(text),
  };

  checkServed(review);
  checkNeeds(review);
  const rollouts = new Rollouts(review);
  checkAdmission(review, rollouts.pods);
  rollouts.check();
  if (images) checkImages(review, rollouts.pods, images);

  const gaps = `Not judged, as the snapshot does not show every one: ${listOf([...unseen].sort(), 'and')}.`;
  // With images alone, nobody has asked about a cluster.
  const isAsked = !images || before.extent.shown.size > 0;
  const homeless = 'Objects with no namespace were not held to any quota, LimitRange or reference. Give them one.';
  const hasHomeless = subjects.some(({ namespaced, id }) => namespaced && id.namespace === undefined);
  return [...(unseen.size > 0 && isAsked ? [gaps] : []), ...(hasHomeless && isAsked ? [homeless] : []), ...notes];
}
