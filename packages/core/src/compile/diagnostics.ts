import type { Finding } from '../check/walk/finding';
import { locate, type Site } from '../diagnostics/location';
import type { Surroundings } from '../lower/context';
import { nameOf } from '../resolve/reader';
import type { Node, Problem } from '../resolve/types';
import type { Pointer } from '../values/data';
import { qualifiedKind, type ObjectId } from '../values/objects';
import { severityOf } from '../diagnostics/model-codes';
import { formatPath } from '../diagnostics/path';
import { pathIn } from '../pods/templates';
import { ownSite, type Provenance } from './provenance';
import type { Diagnostic } from '../diagnostics/diagnostic';

type Said = Pick<Diagnostic, 'code' | 'severity' | 'message' | 'fix'>;

function diagnostic(
  { code, severity, message, fix }: Said,
  id: ObjectId | undefined,
  path: string,
  pointer: Pointer | undefined,
  site: Site,
  { directory }: Surroundings,
): Diagnostic {
  const isShadowed = id?.group !== undefined && directory.namesakesOf(id).some((other) => other.id.group !== id.group);
  return {
    code,
    severity,
    message,
    fix: 'source' in site ? `${fix} ${site.source.advice}` : fix,
    ...(id && { object: nameOf(isShadowed ? { ...id, kind: qualifiedKind(id) } : id) }),
    ...(id?.namespace !== undefined && { namespace: id.namespace }),
    ...(path !== '' && { path }),
    ...(pointer?.length ? { pointer } : {}),
    ...locate(site, pointer),
  };
}

export function fromProblem(problem: Problem, bundle: Surroundings, provenance: Provenance): Diagnostic {
  const { node, prop, pointer } = problem;
  const path = node && pointer ? pathIn(node, pointer, bundle.finalObject(node)) : formatPath(prop ?? []);
  const inNode = (at: Node): Site =>
    prop ? provenance.siteOfProp(at, prop) : pointer ? provenance.siteOfField(at, pointer) : ownSite(at);
  const site = problem.site ?? (node ? inNode(node) : bundle.settings.site);
  return diagnostic(
    { ...problem, severity: severityOf(problem.code) },
    node?.id ?? problem.id,
    path,
    pointer,
    site,
    bundle,
  );
}

export function fromFinding(
  finding: Finding,
  node: Node | undefined,
  bundle: Surroundings,
  provenance: Provenance,
): Diagnostic {
  const { subject, pointer = [] } = finding;
  const site =
    finding.site ??
    (node ? (pointer.length > 0 ? provenance.siteOfField(node, pointer) : ownSite(node)) : bundle.settings.site);
  const path = subject ? pathIn(subject, pointer, subject.object) : formatPath(pointer);
  return diagnostic({ ...finding, severity: finding.severity ?? 'error' }, subject?.id, path, pointer, site, bundle);
}

/** A mistake in something that several objects share, such as a selector or a default, may be met more than once. */
export function distinct(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const keyOf = ({ code, object, namespace, path, message, file, line }: Diagnostic): string =>
    [code, object, namespace, path, message, file, line].join('\n');
  return [...new Map(diagnostics.map((each) => [keyOf(each), each])).values()];
}
