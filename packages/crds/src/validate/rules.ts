import {
  asData,
  asList,
  getOwn,
  isData,
  type Data,
  type JsonSchema,
  type ValidationRule,
} from '@kubeloom/core/internal';
import type * as Cel from '../cel';
import { childSchema } from '../read/shape';
import { fingerprint, keysOf } from './lists';
import { oneLine, type Walk } from './walk';

const RULES = 'x-kubernetes-validations';
const LONGEST_MESSAGE = 1000;

const ruled = new WeakMap<JsonSchema, boolean>();

/** Whether the schema, or one inside it, has a rule. */
function hasRules(schema: JsonSchema | boolean | undefined): schema is JsonSchema {
  if (typeof schema !== 'object') return false;
  let result = ruled.get(schema);
  if (result === undefined) {
    const { items, additionalProperties, properties = {} } = schema;
    result = schema[RULES] !== undefined || [items, additionalProperties, ...Object.values(properties)].some(hasRules);
    ruled.set(schema, result);
  }
  return result;
}

let cel: typeof Cel | undefined;

function newEvaluator(walk: Walk, isChange: boolean): Cel.Evaluator {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- a program with no rule to run never loads it
  cel ??= require('../cel') as typeof Cel;
  return new cel.Evaluator(walk.inspection.isLate, isChange);
}

/** The steps of a `fieldPath`, such as `.ports['a.b']`. */
function stepsOf(fieldPath = ''): string[] {
  const steps = fieldPath.matchAll(/\.([^.[]+)|\['((?:\\.|[^\\'])*)'\]/gy);
  return Array.from(steps, ([, name, quoted = '']) => name ?? quoted.replace(/\\(.)/g, '$1'));
}

function reportVerdict(verdict: Cel.Verdict, rule: ValidationRule, walk: Walk): void {
  if (verdict.is === 'passed' || verdict.is === 'skipped') return;
  const text = oneLine(rule.rule);
  if (verdict.is === 'unchecked') {
    const message = `${walk.field} was not checked against the rule \`${text}\`, because ${verdict.why}.`;
    return walk.report('custom/not-checked', message, 'Try the object with kubectl apply --dry-run=server.');
  }
  const own = (verdict.is === 'broken' && verdict.message) || rule.message;
  const fault =
    verdict.is === 'failed'
      ? `makes a rule of its definition fail (${verdict.why})`
      : 'breaks a rule of its definition';
  const message = `${walk.field} ${fault}${own ? `: ${oneLine(own, LONGEST_MESSAGE).replace(/\.$/, '')}` : ''}.`;
  const steps = verdict.is === 'broken' ? stepsOf(rule.fieldPath) : [];
  walk.report('custom/broken-rule', message, `Change it so that \`${text}\` holds.`, ...steps);
}

/** The CEL rules for a new object, or with `before`, only those that compare the object with that one. */
export function checkRules(object: Data, before: Data | undefined, root: JsonSchema, walk: Walk): void {
  let evaluator: Cel.Evaluator | undefined;

  function visit(value: unknown, old: unknown, schema: JsonSchema): void {
    if (value == null || walk.inspection.isLate(value)) return;
    for (const rule of schema[RULES] ?? []) {
      evaluator ??= newEvaluator(walk, before !== undefined);
      reportVerdict(evaluator.judge(rule, schema, value, old ?? undefined), rule, walk);
    }
    if (Array.isArray(value)) visitItems(value, old, schema);
    else if (isData(value)) visitFields(value, old, schema);
  }

  function visitFields(fields: Data, old: unknown, schema: JsonSchema): void {
    for (const key in fields) {
      const child = childSchema(schema, key);
      if (!hasRules(child)) continue;
      walk.path.push(key);
      visit(fields[key], getOwn(asData(old), key), child);
      walk.path.pop();
    }
  }

  function visitItems(list: readonly unknown[], old: unknown, schema: JsonSchema): void {
    const { items, 'x-kubernetes-list-map-keys': keys } = schema;
    if (!hasRules(items)) return;
    // Only the items of a list of type `map` can be matched with earlier ones.
    const identify = (item: unknown): string => fingerprint(keysOf(item, keys ?? []));
    const earlier = keys && old ? new Map(asList(old).map((item) => [identify(item), item])) : undefined;
    list.forEach((item, index) => {
      walk.path.push(index);
      visit(item, earlier?.get(identify(item)), items);
      walk.path.pop();
    });
  }

  if (hasRules(root)) visit(object, before, root);
}
