import { checkCodes, runChecks } from '../check';
import type { Check, Finding, Scope, Subject } from '../check/types';
import { didYouMean } from '../check/wording';
import { bundleAt, isBundle, type Bundle, type BundleData } from '../intents/bundle';
import { captureSite } from '../intents/site';
import type { Surroundings } from '../lower/context';
import { applyPolicies } from '../policy';
import type { Policy } from '../policy/policy';
import { resolve } from '../resolve';
import { describe } from '../resolve/reader';
import type { Node, Problem, Report } from '../resolve/types';
import { idKey, type KubernetesObject } from '../values/objects';
import { modelCodes } from './codes';
import { order } from './dependencies';
import { distinct, fromFinding, fromProblem } from './diagnostics';
import { checkEnvPatches, compiledEnvPatch } from './env-patches';
import { Ignores } from './ignore';
import { isEnvPatch, surroundings } from './objects';
import { Provenance, type FieldOrigin } from './provenance';
import type { Compiled, CompileOptions, Dependency } from './types';

export interface BuildOptions extends CompileOptions {
  /** An adapter's own. They run after the built-in ones, and obey `ignore`. */
  readonly checks?: readonly Check[];
  /** Policies to hold the bundle to, beside those that it carries. Their rules and exemptions apply, but not their layers. */
  readonly policies?: readonly Policy[];
}

/** `Compiled`, with what adapters and the command need beside it. */
export interface Build extends Compiled {
  /** In the order of `objects`. */
  readonly subjects: readonly Subject[];
  /** In the order of `envPatches`. They are for reporting only. */
  readonly envPatchSubjects: readonly Subject[];
  readonly scope: Scope;
  /** Who set each field of one of the subjects. */
  explain(subject: Subject): FieldOrigin[];
}

/** Runs the pipeline: resolve, lower, patch, canonical, check. */
export function build(given: Bundle, options: BuildOptions = {}): Build {
  const problems: Problem[] = [];
  const report: Report = (problem) => void problems.push(problem);
  const bundle = surroundings(resolve(bundleData(given, report), options, report), report);
  const { nodes, dependencies } = order(bundle, report);

  const subjectOf = new Map(bundle.directory.nodes.map((node) => [node, subjectFor(node, bundle)]));
  const nodeOf = new Map(bundle.directory.nodes.map((node) => [subjectOf.get(node), node]));
  const scope = scopeOf(bundle, subjectOf, nodes, dependencies);
  const findings: Finding[] = [];
  for (const check of [runChecks, checkEnvPatches, ...(options.checks ?? [])])
    check(scope, (finding) => void findings.push(finding));
  const ruling = applyPolicies(bundle.settings, options, scope, findings, report);

  const provenance = new Provenance(bundle);
  const ignores = new Ignores(bundle.settings.ignore, ruling.lockedCodes);
  const stated = (list: readonly Problem[]): Compiled['diagnostics'] =>
    list
      .filter(({ code, node, id }) => !ignores.silences(code, node?.id ?? id))
      .map((each) => fromProblem(each, bundle, provenance));
  const diagnostics = distinct([
    ...stated(problems),
    ...[...findings, ...ruling.findings]
      .filter(({ code, subject, locked }) => !ignores.silences(code, subject?.id, locked))
      .map((finding) => fromFinding(finding, finding.subject && nodeOf.get(finding.subject), bundle, provenance)),
    ...ignores
      .problems(() => [...Object.keys({ ...checkCodes, ...modelCodes }), ...ruling.ruleIds])
      .map((each) => fromProblem(each, bundle, provenance)),
  ]);

  const subjects = subjectsOf(
    nodes.filter((node) => !isEnvPatch(node)),
    subjectOf,
  );
  return {
    objects: subjects.map(({ object }) => object),
    envPatches: scope.envPatches.map(({ patch }) => patch),
    diagnostics,
    dependencies,
    exemptions: ruling.exemptions,
    get: ((kind, name, namespace) => getObject(subjects, kind, name, namespace)) as Compiled['get'],
    subjects,
    envPatchSubjects: scope.envPatches.map(({ subject }) => subject),
    scope,
    explain(subject) {
      const node = nodeOf.get(subject);
      return node ? provenance.explain(node) : [];
    },
  };
}

/**
 * Turns a bundle into Kubernetes objects, and finds every problem with them. It is pure and does not throw: look in
 * `diagnostics`. Adapters call it for you; call it yourself in unit tests.
 */
export function compile(bundle: Bundle, options?: CompileOptions): Compiled {
  return publicPart(build(bundle, options ?? {}));
}

export function publicPart({ objects, envPatches, diagnostics, dependencies, exemptions, get }: Build): Compiled {
  return { objects, envPatches, diagnostics, dependencies, exemptions, get };
}

function bundleData(given: unknown, report: Report): BundleData {
  if (isBundle(given)) return given;
  const fix = 'Pass what `bundle(name, options, items)` returns. If it is imported, check that the module exports it.';
  report({ code: 'schema/wrong-type', message: `Expected a bundle, but found ${describe(given)}.`, fix });
  return bundleAt(captureSite(compile), '', {}, []) as unknown as BundleData;
}

function subjectFor(node: Node, bundle: Surroundings): Subject {
  const { id, namespaced, item } = node;
  return { object: bundle.finalObject(node), id, namespaced, origin: item.intent.raw ? 'raw' : 'intent' };
}

function subjectsOf(nodes: readonly Node[], subjectOf: ReadonlyMap<Node, Subject>): Subject[] {
  return nodes.map((node) => subjectOf.get(node)).filter((subject) => subject !== undefined);
}

function scopeOf(
  bundle: Surroundings,
  subjectOf: ReadonlyMap<Node, Subject>,
  sorted: readonly Node[],
  dependencies: Dependency[],
): Scope {
  const { directory, late, settings } = bundle;
  const patches = subjectsOf(sorted.filter(isEnvPatch), subjectOf);
  return {
    subjects: subjectsOf(
      directory.nodes.filter((node) => !isEnvPatch(node)),
      subjectOf,
    ),
    existing: [...directory.existing.values()],
    find(id) {
      const node = directory.find(id);
      return node && subjectOf.get(node);
    },
    findExisting: (id) => directory.existing.get(idKey(id)),
    // One whose target was refused has been reported, and has nothing to patch.
    envPatches: patches
      .filter(({ object }) => object.target)
      .map((subject) => ({ subject, patch: compiledEnvPatch(subject) })),
    dependencies,
    late,
    kubernetesMinor: settings.kubernetesMinor,
  };
}

function getObject(
  subjects: readonly Subject[],
  kind: string,
  name: string,
  namespace: string | undefined,
): KubernetesObject {
  const ofKind = subjects.filter(
    ({ id }) => id.kind === kind && (namespace === undefined || id.namespace === namespace),
  );
  const [found, other] = ofKind.filter(({ id, object }) => id.name === name || object.metadata.name === name);
  if (other)
    throw new Error(`More than one namespace has a ${kind}/${name}. Pass the namespace as the third argument.`);
  if (found) return found.object;
  const where = namespace === undefined ? '' : ` in namespace "${namespace}"`;
  throw new Error(
    `The bundle has no ${kind}/${name}${where}. ${didYouMean(
      String(name),
      ofKind.map(({ id }) => id.name),
    )}`.trim(),
  );
}
