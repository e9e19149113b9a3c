import type { Finding } from '../check/walk/finding';
import { RELEASE_INPUT, type Expr } from '../expressions';
import type { Inputs, Values } from '../inputs';
import type { ResolvedBundle } from '../lower/context';
import type { Subject } from '../relations/subject';
import type { Node, Report } from '../resolve/types';
import { InputUses } from './inputs';
import { related, type Related } from './subjects';

/** The final objects, with the inputs' values that each reader needs. With no inputs, all three are one. */
export interface Versions {
  /** For the checks: with the given values, and else the defaults. */
  readonly checked: Related;
  /** For the rules: with only the values that are certain. */
  readonly judged: Related;
  /** For the output and its own checks. */
  readonly written: Related;
  readonly faults: readonly Finding[];
  nodeOf(subject: Subject | undefined): Node | undefined;
}

export function versionsOf(bundle: ResolvedBundle, inputs: Inputs, report: Report): Versions {
  const uses = new InputUses(bundle, inputs);
  const definitions = inputs.definitions();
  const version = (values: Values, namespace?: Expr): Related =>
    related(uses.filled(values), { uses, definitions, values, namespace }, report);

  const values = inputs.written();
  uses.refuseOpenMaps(values);
  const written = version(values, bundle.settings.openNamespace);
  const names = [...definitions.map(({ name }) => name), ...(inputs.usesRelease ? [RELEASE_INPUT] : [])];
  const isSame = (a: Values, b: Values): boolean =>
    !uses.hasAny || names.every((name) => a.has(name) === b.has(name) && a.get(name) === b.get(name));
  // Checks and rules see no namespace where it is open, as they do on any other output.
  const checked = !uses.usesNamespace && isSame(inputs.checked, values) ? written : version(inputs.checked);
  const judged = isSame(inputs.settled, inputs.checked) ? checked : version(inputs.settled);
  const subjectOf = ({ id }: Node): Subject | undefined => written.scope.find(id) ?? judged.scope.find(id);
  return {
    checked,
    judged,
    written,
    faults: uses.faults.map(({ node, ...fault }) => ({ ...fault, subject: subjectOf(node) })),
    nodeOf: (subject) => written.nodeOf.get(subject) ?? checked.nodeOf.get(subject) ?? judged.nodeOf.get(subject),
  };
}
