// Whether the cluster takes an object of this kind, at this version, with these fields.
import { readDefinitions } from '@kubeloom/crds';
import type { k8s, KubernetesObject } from '@kubeloom/core';
import {
  cached,
  Catalog,
  checkEachObject,
  groupBy,
  groupOf,
  kindOfDefinition,
  listOf,
  qualifiedKind,
  SCHEMA_MINOR,
  type DefinitionData,
  type Finding,
  type Scope,
  type Subject,
} from '@kubeloom/core/internal';
import type { Review } from '../review';
import { kindOf } from '../snapshot/cluster';

type Crd = k8s.CustomResourceDefinition & KubernetesObject;

const crdsOf = (objects: readonly KubernetesObject[]): Map<string, Crd> =>
  new Map(
    (objects as Crd[])
      .filter(({ kind }) => kind === 'CustomResourceDefinition')
      .map((crd) => [qualifiedKind({ kind: crd.spec?.names?.kind, group: crd.spec?.group }), crd]),
  );

/** The versions in which the cluster serves a kind. `undefined` when that is not shown. */
function versionsOf({ object }: Subject, crd: Crd | undefined, review: Review): string[] | undefined {
  const { served, silentGroups } = review.before.extent;
  const kind = kindOf(object);
  if (served && !silentGroups?.includes(groupOf(object.apiVersion)))
    return served
      .filter((each) => each.kind === object.kind && kindOf(each) === kind)
      .map(({ apiVersion }) => apiVersion);
  if (crd) return crd.spec.versions.filter(({ served }) => served).map(({ name }) => `${crd.spec.group}/${name}`);
  return kind !== object.kind && !served && review.sees('CustomResourceDefinition') ? [] : undefined;
}

export function checkServed(review: Review): void {
  const live = crdsOf(review.before.list('CustomResourceDefinition'));
  const listed = crdsOf(review.scope.subjects.map(({ object }) => object));
  const judged = review.subjects.filter(({ object }) => !listed.has(kindOf(object)));
  for (const subjects of groupBy(judged, ({ object }) => `${object.apiVersion} ${object.kind}`).values()) {
    const first = subjects[0] as Subject;
    const { apiVersion, kind } = first.object;
    const crd = live.get(kindOf(first.object));
    const versions = versionsOf(first, crd, review);
    if (versions && !versions.includes(apiVersion)) {
      const others = subjects.length > 1 ? ` The bundle has ${subjects.length} such objects.` : '';
      const fix =
        versions.length > 0 ? `Use ${listOf(versions)}.` : 'Install what brings the kind first, such as its operator.';
      review.report(
        'cluster/unserved-kind',
        first,
        ['apiVersion'],
        `The cluster does not serve ${kind} as ${apiVersion}.${others}`,
        fix,
      );
    } else if (crd) checkAgainst(crd, subjects, review);
  }
  checkVersion(review);
}

/** What core's checks of single objects find in another setting, and did not find in their own. */
function newFindings(
  originals: readonly Subject[],
  scope: Scope,
  { hasFound }: Review,
): (Finding & { subject: Subject })[] {
  const findings: (Finding & { subject: Subject })[] = [];
  const originalOf = new Map(scope.subjects.map((subject, index) => [subject, originals[index]]));
  checkEachObject(scope, (finding) => {
    const subject = finding.subject && originalOf.get(finding.subject);
    if (subject && !hasFound(subject, finding.code, finding.pointer)) findings.push({ ...finding, subject });
  });
  return findings;
}

const catalogs = new WeakMap<Crd, Catalog | undefined>();

export function catalogOf(crd: Crd): Catalog | undefined {
  return cached(catalogs, crd, () => {
    try {
      return new Catalog(readDefinitions([crd]).map((each) => kindOfDefinition(each as DefinitionData)));
    } catch {
      return undefined;
    }
  });
}

function checkAgainst(crd: Crd, originals: readonly Subject[], review: Review): void {
  const catalog = catalogOf(crd);
  if (!catalog)
    return review.note(`The CRD ${crd.metadata.name} could not be read, so objects were not checked against it.`);
  const subjects = originals.map((subject): Subject => {
    const { definition, versions } = catalog.kindOf(subject.object);
    return {
      ...subject,
      info: { ...subject.info, definition, versions },
      schema: catalog.schemaOf(subject.object)?.type,
    };
  });
  for (const { subject, pointer = [], severity, message, fix } of newFindings(
    originals,
    { ...review.scope, catalog, subjects },
    review,
  ))
    if (severity === 'error')
      review.report('cluster/invalid-for-crd', subject, pointer, `By the cluster's own CRD: ${message}`, fix);
}

function checkVersion(review: Review): void {
  const { scope, subjects, before } = review;
  const { minor } = before.extent;
  if (minor === undefined || minor >= (scope.kubernetesMinor ?? SCHEMA_MINOR)) return;
  for (const { subject, pointer = [], code, message } of newFindings(
    subjects,
    { ...scope, subjects, kubernetesMinor: minor },
    review,
  )) {
    const fix = `Remove the field, and set the bundle's \`kubernetes\` to '1.${minor}'.`;
    if (code === 'version/newer-field') review.report('cluster/newer-field', subject, pointer, message, fix);
  }
}
