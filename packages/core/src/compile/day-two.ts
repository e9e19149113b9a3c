/** What travels with an intent to every output: `readyWhen`, `writtenByOthers`, `protect` and `renamedFrom`. */
import { titleOf } from '../diagnostics/title';
import { show } from '../diagnostics/wording';
import type { Readiness } from '../kinds/info/kind-info';
import type { ResolvedBundle } from '../lower/context';
import { sectionOf } from '../lower/metadata';
import { asksToBeKept } from '../relations/protection';
import type { Subject } from '../relations/subject';
import { isIdentityText } from '../resolve/identity';
import { Reader } from '../resolve/reader';
import type { Node, Report } from '../resolve/types';
import { asData, asList, type Pointer } from '../values/data';
import type { ObjectId } from '../values/objects';
import { fieldsMatching, isFieldPattern } from './field-patterns';

const PATTERNS = 'a path such as `containers[*].resources`, `pod.labels` or `metadata.annotations["example.com/a"]`';

function readPatterns(given: unknown, prop: Pointer, read: Reader): string[] {
  return read.list(given, prop).flatMap((each) => {
    if (isFieldPattern(each)) return each;
    return (
      read.fail('schema/unsupported-value', prop, `${show(each)} is not the path of a field.`, `Give ${PATTERNS}.`) ??
      []
    );
  });
}

function readReadiness(given: unknown, prop: Pointer, read: Reader): Readiness | undefined {
  if (given === undefined) return undefined;
  const readiness = read.fields(given, ['conditions', 'fields'], prop);
  const conditions = read.list(readiness.conditions, [...prop, 'conditions']).map((each, index) => {
    const at = [...prop, 'conditions', index];
    const { type, status } = read.fields(each, ['type', 'status'], at);
    if (typeof type !== 'string' || type === '') read.expected("the condition's type", type, [...at, 'type']);
    return { type: String(type), status: read.choice(status, ['True', 'False', 'Unknown'], [...at, 'status']) };
  });
  const fields = Object.entries(read.map(readiness.fields, [...prop, 'fields']));
  for (const [path, pattern] of fields) {
    if (!isFieldPattern(path) || typeof pattern !== 'string' || pattern === '')
      read.expected("a path with a regular expression, as in { 'status.phase': 'Bound' }", pattern, [
        ...prop,
        'fields',
        path,
      ]);
  }
  if (conditions.length > 0 === fields.length > 0)
    return read.fail(
      'schema/one-of',
      prop,
      'It needs either conditions or fields.',
      'Give one of the two, with an entry.',
    );
  return fields.length === 0 ? { conditions } : { fields: Object.fromEntries(fields) as Record<string, string> };
}

function formerIdentity(
  node: Node,
  { object, info }: Subject,
  bundle: ResolvedBundle,
  read: Reader,
): ObjectId | undefined {
  const { id, item, owner } = node;
  const given = item.props.renamedFrom;
  const prop = ['renamedFrom'];
  if (given === undefined) return undefined;
  if (owner) {
    // A companion with a name of its own keeps it.
    if (typeof given !== 'string' || sectionOf(node, item.props).name !== undefined) return undefined;
    const former = { ...id, name: id.name.slice(0, -owner.id.name.length) + given };
    return bundle.directory.find(former) ? undefined : former;
  }
  if (!isIdentityText(given, 'name', prop, read)) return undefined;
  const former = { ...id, name: given };
  if (bundle.directory.find(former)) {
    const fix = 'Take the old object out of the bundle, or take `renamedFrom` out.';
    return read.fail('rename/still-listed', prop, `The bundle still lists ${titleOf(former)}.`, fix);
  }
  // Claims are named after their workload, so even those that outlive it are left behind.
  const hasClaims = asList(asData(object.spec).volumeClaimTemplates).length > 0;
  const data = hasClaims ? 'the data in its claims' : info.dataLoss?.(object, undefined);
  if (data) {
    const message = `A rename deletes ${titleOf(former)}. The new one starts without ${data}.`;
    read.fail('rename/loses-data', prop, message, 'Keep the name, or copy the data before you apply this.');
  }
  return former;
}

/** Lays those fields on each subject of a bundle. Call `finish` after the last. */
export function dayTwoReader(
  bundle: ResolvedBundle,
  report: Report,
): { extend(node: Node, subject: Subject): Subject; finish(): void } {
  const readBundle = new Reader(report, bundle.tokens);
  const shared = readPatterns(bundle.settings.options.writtenByOthers, ['writtenByOthers'], readBundle);
  const unused = new Set(shared);

  function extend(node: Node, subject: Subject): Subject {
    const { props } = node.item;
    const { readyWhen, writtenByOthers, protect = asksToBeKept(subject.object) || undefined } = sectionOf(node, props);
    if (shared.length === 0 && (readyWhen ?? writtenByOthers ?? protect ?? props.renamedFrom) === undefined)
      return subject;

    const read = new Reader((problem) => report({ node, ...problem }), bundle.tokens);
    const prop = (field: string): Pointer => (node.companion ? [node.companion, field] : [field]);
    const own = readPatterns(writtenByOthers, prop('writtenByOthers'), read).flatMap((pattern) => {
      const fields = fieldsMatching(subject, pattern);
      if (fields.length > 0) return fields;
      const message = `It has no field ${show(pattern)}.`;
      return read.fail('schema/unknown-field', prop('writtenByOthers'), message, `Give ${PATTERNS}.`) ?? [];
    });
    const common = shared.flatMap((pattern) => {
      const fields = fieldsMatching(subject, pattern);
      if (fields.length > 0) unused.delete(pattern);
      return fields;
    });
    return {
      ...subject,
      readyWhen: readReadiness(readyWhen, prop('readyWhen'), read),
      writtenByOthers: [...own, ...common],
      protect: read.flag(protect, prop('protect')),
      renamedFrom: formerIdentity(node, subject, bundle, read),
    };
  }

  function finish(): void {
    for (const pattern of unused) {
      const message = `No object has the field ${show(pattern)}.`;
      readBundle.fail('written-by-others/unused', ['writtenByOthers'], message, `Remove it, or give ${PATTERNS}.`);
    }
  }
  return { extend, finish };
}
