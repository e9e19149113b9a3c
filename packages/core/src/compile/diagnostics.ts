import type { Finding } from '../check/types';
import { locate, type Site } from '../intents/site';
import type { Surroundings } from '../lower/context';
import { nameOf } from '../resolve/reader';
import type { Node, Problem } from '../resolve/types';
import type { Pointer } from '../values/data';
import type { ObjectId } from '../values/objects';
import { severityOf } from './codes';
import { formatPath } from './path';
import { ownSite, type Provenance } from './provenance';
import type { Diagnostic } from './types';

type Said = Pick<Diagnostic, 'code' | 'severity' | 'message' | 'fix'>;

function diagnostic(
  { code, severity, message, fix }: Said,
  id: ObjectId | undefined,
  path: string,
  pointer: Pointer | undefined,
  site: Site,
): Diagnostic {
  return {
    code,
    severity,
    message,
    fix,
    ...(id && { object: nameOf(id) }),
    ...(id?.namespace !== undefined && { namespace: id.namespace }),
    ...(path !== '' && { path }),
    ...(pointer?.length ? { pointer } : {}),
    ...locate(site),
  };
}

export function fromProblem(problem: Problem, bundle: Surroundings, provenance: Provenance): Diagnostic {
  const { node, prop, pointer } = problem;
  const path = node && pointer ? formatPath(pointer, bundle.finalObject(node)) : formatPath(prop ?? []);
  const inNode = (at: Node): Site =>
    prop ? provenance.siteOfProp(at, prop) : pointer ? provenance.siteOfField(at, pointer) : ownSite(at);
  const site = problem.site ?? (node ? inNode(node) : bundle.settings.site);
  return diagnostic({ ...problem, severity: severityOf(problem.code) }, node?.id ?? problem.id, path, pointer, site);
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
  return diagnostic(finding, subject?.id, formatPath(pointer, subject?.object), pointer, site);
}

/** A mistake in something that several objects share, such as a selector or a default, may be met more than once. */
export function distinct(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const keyOf = ({ code, object, namespace, path, message, file, line }: Diagnostic): string =>
    [code, object, namespace, path, message, file, line].join('\n');
  return [...new Map(diagnostics.map((each) => [keyOf(each), each])).values()];
}
