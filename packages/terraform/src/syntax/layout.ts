// A value for a field, as a tree of templates: lists and objects whose items and fields may come and go.
import {
  apply,
  asList,
  branchesOf,
  foreign,
  isCall,
  isCollection,
  isCollectionType,
  isData,
  isLate,
  isOptional,
  isVariableItem,
  mapBranches,
  only,
  partsOf,
  presenceOf,
  SPREAD,
  spreadIn,
  typeOfChild,
  typeOfValue,
  unguarded,
  whenPresent,
  type CallExpr,
  type Data,
  type Expr,
  type Loop,
  type TypeName,
  type Value,
  type ValueType,
} from '@kubeloom/core/internal';
import { withNumbers, withoutNullObjects } from './open-values';
import { converted, soleExpression } from './parts';
import { around, callOf, MERGED, printInline } from './print';
import { interpolate, keyTemplate, partsTemplate, textTemplate, type Part } from './template';
import { scalarTypeOf } from './variable-types';

/**
 * Who reads the value.
 * - `manifest`: `kubernetes_manifest`, which converts it to the field's type, and sends no null.
 * - `json`: the server, as it is.
 * - `terraform`: another expression, or an argument that has a type.
 */
type Reader = 'manifest' | 'json' | 'terraform';

/** What the dialect writes for a layout. It uses one itself, for a list or an object inside an expression. */
export interface Expressions {
  expression(value: Value): string;
  test(value: Value): string;
  fieldParts(value: Value): Part[];
  collection(value: Value, type: 'list' | 'map'): string;
  inLoop<T>(source: Value, loop: Loop, write: (header: string) => T): T;
  shapeOf(value: Value): ValueType | undefined;
  scalarTypeOf(value: Value): TypeName;
  isFlat(value: Value): boolean;
  jsonWithoutNulls(tree: unknown): unknown;
  named(value: Value, tree: unknown): unknown;
}

const isCollectionField = (type: ValueType | undefined): boolean =>
  type?.is === 'list' || type?.is === 'map' || type?.is === 'struct';

/** Whether it is a list, map or object that an output knows nothing of. A token may not show that, but its field does. */
export function isOpen(value: unknown, type: ValueType | undefined): value is Expr {
  if (!isLate(value) || isCall(value, 'when') || isCall(value, 'each') || isCall(value, 'spread')) return false;
  const own = typeOfValue(value);
  return own === undefined ? isCollectionField(type) : isCollectionType(own);
}

/** Whether some branch of it is a list, a map or an object. */
export const isStructure = (value: unknown, type: ValueType | undefined): boolean =>
  branchesOf(value as Value).some((branch) => isCollection(branch) || isCall(branch, 'each') || isOpen(branch, type));

/** Whether it is a part of an input that may hold anything. */
export const isFreeForm = (value: Value): boolean =>
  typeOfValue(value) === undefined && (isCall(value, 'field') || (isLate(value) && value.is === 'item'));

const withoutSoleSpread = (value: Value): Value =>
  (isData(value) && Object.keys(value).length === 1 && spreadIn(value)) || value;

/** The server drops an empty list of its own objects. Core sees to that for an input, and leaves a token as it is. */
export function unlessEmpty(value: unknown, type: ValueType | undefined): unknown {
  if (type?.is !== 'list' || type.item.is !== 'struct' || !type.item.builtIn || !isLate(value)) return value;
  return mapBranches(value, (each) =>
    isLate(each) && each.is === 'foreign'
      ? only(apply('isSet', foreign(each.token, 'list', each.optional)), each)
      : each,
  );
}

export class Layout {
  constructor(
    private readonly hcl: Expressions,
    private readonly reader: Reader,
  ) {}

  value(value: unknown, type?: ValueType): unknown {
    if (typeof value === 'string') return textTemplate(value);
    if (Array.isArray(value)) return this.list(value, type);
    if (!isLate(value)) return isData(value) ? this.object(value, type) : (value ?? null);
    if (isCall(value, 'each')) return this.loop(value, type);
    if (!isStructure(value, type)) return this.scalar(value, type);
    if (!isCall(value, 'when')) return this.open(value, type);
    return this.choice(value, (branch) => this.value(branch, type));
  }

  /** A map with the one entry, or with none. */
  optionalEntry(key: string, value: Value, type: ValueType | undefined): unknown {
    return around(`${this.hcl.test(presenceOf(value))} ? `, { [key]: this.value(whenPresent(value), type) }, ' : {}');
  }

  /** A list or a map that is empty where it is absent. */
  orEmpty(given: Value, type: ValueType | undefined, empty: Data | readonly never[]): unknown {
    const source = unguarded(mapBranches(given, withoutSoleSpread));
    if (isCall(source, 'when')) return this.choice(source, (branch) => this.orEmpty(branch, type, empty));
    if (!isLate(source)) return this.value(source ?? empty, type);
    return isCall(source, 'each')
      ? this.loop(source, type)
      : this.open(source, type, Array.isArray(empty) ? 'list' : 'map');
  }

  /** A conditional would convert both branches to one type. */
  private choice({ args: [test, then, otherwise] }: CallExpr<'when'>, lay: (branch: Value) => unknown): unknown {
    return around('', [lay(then), lay(otherwise)], `[${this.hcl.test(test)} ? 0 : 1]`);
  }

  private object(fields: Data, type: ValueType | undefined): unknown {
    const laid: Data = {};
    const merged: unknown[] = [];
    for (const [key, given] of Object.entries(fields)) {
      const inner = typeOfChild(type, key);
      const value = unlessEmpty(given, inner);
      if (key === SPREAD && isCall(value, 'spread')) merged.push(this.orEmpty(value.args[0], type, {}));
      else if (isOptional(value)) merged.push(this.optionalEntry(keyTemplate(key), value, inner));
      else if (value !== undefined && (value !== null || this.reader !== 'manifest'))
        laid[keyTemplate(key)] = this.value(value, inner);
    }
    if (withoutSoleSpread(fields) !== fields) return merged[0];
    return merged.length === 0 ? laid : { ...laid, [MERGED]: merged };
  }

  private list(items: readonly unknown[], type: ValueType | undefined): unknown {
    const inner = typeOfChild(type, 0);
    const runs: unknown[] = [];
    let fixed: unknown[] | undefined;
    for (const item of items) {
      if (!isVariableItem(item)) {
        if (!fixed) runs.push((fixed = []));
        fixed.push(this.value(item, inner));
        continue;
      }
      fixed = undefined;
      if (isCall(item, 'spread')) runs.push(this.orEmpty(item.args[0], type, []));
      else {
        const [test, present] = [presenceOf(item as Value), whenPresent(item as Value)];
        runs.push(around(`${this.hcl.test(test)} ? `, [this.value(present, inner)], ' : []'));
      }
    }
    if (runs.length <= 1 && !items.some(isOptional)) return runs[0] ?? [];
    // Given only lists and no tuple, `concat` would convert their items to one type.
    return callOf('concat', ...(runs.some(Array.isArray) ? [] : [[]]), ...runs);
  }

  private loop({ args: [source, loop, items] }: CallExpr<'each'>, type: ValueType | undefined): unknown {
    return this.hcl.inLoop(source, loop, (header) => {
      const [first] = items;
      if (items.length !== 1 || isCall(first, 'spread'))
        return around(`concat([], [${header} : `, this.list(asList(items), type), ']...)');
      // `fmt` takes a bracket after the keyword for a call or an index.
      const test = isOptional(first) ? ` if ${this.hcl.test(presenceOf(first))}`.replace(/^ if (?=[([])/, ' if') : '';
      return around(`[${header} : `, this.value(whenPresent(first as Value), typeOfChild(type, 0)), `${test}]`);
    });
  }

  private open(value: Expr, field: ValueType | undefined, absentAs?: 'list' | 'map'): unknown {
    const { hcl, reader } = this;
    const type = (reader === 'json' && !isCollectionField(field) ? hcl.shapeOf(value) : undefined) ?? field;
    // A value that stands alone is there, but it may stand in a branch that is not taken.
    const code = hcl.collection(
      value,
      absentAs ?? (typeOfValue(value) === 'list' || type?.is === 'list' ? 'list' : 'map'),
    );
    if (reader === 'terraform' || hcl.isFlat(value)) {
      const numbers = reader === 'json' && type && withNumbers(code, type);
      return numbers || interpolate(code);
    }
    const clean =
      reader === 'manifest' && type && isCollectionField(type)
        ? withoutNullObjects(code, type)
        : around('jsondecode(', hcl.jsonWithoutNulls((type && withNumbers(code, type)) ?? interpolate(code)), ')');
    return clean ? hcl.named(value, clean) : interpolate(code);
  }

  /** The provider cannot convert a value that is still unknown, so Terraform has to. */
  private scalar(value: Expr, type: ValueType | undefined): unknown {
    const { hcl, reader } = this;
    if (reader === 'terraform') return interpolate(hcl.expression(value));
    // The one provider takes a number or a name as text, and tells them apart itself.
    const isOwn = !type || type.is === 'any' || (type.is === 'intOrString' && reader === 'json');
    const isRewritten = (branch: Value): boolean => isFreeForm(branch) || hcl.shapeOf(branch)?.is === 'intOrString';
    if (isOwn && isCall(value, 'when') && branchesOf(value).some(isRewritten))
      return this.choice(value, (branch) => this.value(branch, type));
    const [parts, [sole]] = [hcl.fieldParts(value), partsOf(value)];
    const expression = soleExpression(parts);
    if (expression === undefined) return partsTemplate(parts);
    const shape = hcl.shapeOf(value);
    if (isOwn && shape?.is === 'intOrString') return withNumbers(expression, shape);
    const wanted = isOwn ? typeOfValue(value) : scalarTypeOf(type);
    if (isOwn && isFreeForm(value))
      return interpolate(`jsondecode(${printInline(hcl.jsonWithoutNulls(interpolate(expression)))})`);
    const isRight = wanted === undefined || hcl.scalarTypeOf(sole) === wanted;
    return interpolate(isRight ? expression : converted(expression, wanted));
  }
}
