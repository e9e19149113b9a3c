import type { ModelCode } from '../diagnostics/model-codes';
import { titleOf } from '../diagnostics/title';
import { closest, didYouMean, listOf, show, titleOfLate, typeOf } from '../diagnostics/wording';
import {
  branchesOf,
  fieldsIn,
  holdsInput,
  isLate,
  isMapLike,
  itemsIn,
  SPREAD,
  spreadIn,
  takenFor,
} from '../expressions';
import { typeOfValue, type Tokens, type Value } from '../expressions';
import { isReference, type StoredLayer } from '../intents/intent';
import { structSchema } from '../schema/built-in';
import { asData, asList, isData, setOwn, type Data, type Pointer } from '../values/data';
import type { Report } from './types';

/** Props that are a Kubernetes struct, but for some fields of our own. */
export interface Extension {
  /** Absent for a custom kind, whose fields may be any. */
  readonly struct: string | undefined;
  /** Ours, which lowering deals with. */
  readonly own: readonly string[];
  /** The struct's fields that must be said another way, each with that way. */
  readonly replaced?: Readonly<Record<string, string>>;
  /** The structs whose fields are often put here by mistake, each with where they belong. */
  readonly elsewhere?: Readonly<Record<string, string>>;
}

/** Lists in Kubernetes, and maps here. */
const NAMED_LISTS: readonly unknown[] = [
  'containers',
  'initContainers',
  'env',
  'mounts',
  'volumes',
  'volumeClaimTemplates',
];

/** What a value is, for a message. Never its content, which may be secret. */
export function describe(value: unknown): string {
  return isReference(value) ? `a reference to ${titleOf(value)}` : typeOf(value);
}

function placeOf(key: string, elsewhere: Extension['elsewhere'] = {}): string | undefined {
  const places = key === 'name' ? [] : Object.entries(elsewhere);
  return places.find(([struct]) => structSchema(struct).fields.has(key))?.[1];
}

/** Reads props that may come from plain JavaScript. What is malformed is reported, and reads as empty. */
export class Reader {
  constructor(
    readonly report: Report,
    readonly tokens: Tokens | undefined,
  ) {}

  /** Props still hold a toolchain's tokens as they were given. */
  isLate(value: unknown): boolean {
    return holdsInput(value) || this.tokens?.read(value) !== undefined;
  }

  fail(code: ModelCode, prop: Pointer, message: string, fix: string): undefined {
    this.report({ code, prop, message, fix });
    return undefined;
  }

  expected(what: string, value: unknown, prop: Pointer): undefined {
    return this.fail('schema/wrong-type', prop, `Expected ${what}, but found ${describe(value)}.`, `Give ${what}.`);
  }

  stored(layer: StoredLayer): unknown {
    for (const prop of layer.cycles) {
      const fix = 'Give plain data that ends. To point at another object, use its intent or `ref`.';
      this.report({ code: 'value/cyclic', prop, site: layer.site, message: 'The value contains itself.', fix });
    }
    return layer.props;
  }

  /** The fields of a `when` are each a `when`, and those of an open map are under `SPREAD`. */
  map(value: unknown, prop: Pointer): Data {
    if (value == null || isData(value)) return asData(value);
    if (isLate(value) && branchesOf(value).every((branch) => branch == null || isMapLike(branch)))
      return fieldsIn(value);
    return this.notACollection('an object', value, prop) ?? {};
  }

  /** A map whose keys must all be known now, as lowering reads them. */
  closedMap(value: unknown, prop: Pointer): Data {
    const fields = this.map(value, prop);
    const source = spreadIn(fields);
    if (source === undefined) return fields;
    this.refuseOpen(source, prop);
    return Object.fromEntries(Object.entries(fields).filter(([key]) => key !== SPREAD));
  }

  refuseOpen(source: Value, prop: Pointer): void {
    this.fail(
      'late/whole-collection',
      prop,
      `kubeloom works out other fields from this one, so it cannot take the whole of ${titleOfLate(source)}.`,
      "Write out its fields with an input for each, make a list's items with `.each()`, or set Kubernetes' own field in `patch`.",
    );
  }

  /** An item may be a `when` or a `spread`. */
  list(given: unknown, prop: Pointer): readonly unknown[] {
    const value = takenFor('list', given);
    if (value == null) return asList(value);
    if (Array.isArray(value) && !this.isLate(value)) return value;
    if (isLate(value) && branchesOf(value).every((branch) => branch == null || typeOfValue(branch) === 'list'))
      return itemsIn(value);
    return this.notACollection('a list', value, prop) ?? [];
  }

  /** A map that is all ours, so that every field must be a known one. */
  fields(value: unknown, known: readonly string[], prop: Pointer): Data {
    const fields = this.closedMap(value, prop);
    for (const key in fields) {
      if (!known.includes(key))
        this.unknownField(key, prop, `${didYouMean(key, known)}The fields are ${listOf(known, 'and')}.`);
    }
    return fields;
  }

  /** The fields that go to Kubernetes as they are. An unknown one goes too, for the schema check to report. */
  rest(fields: Data, { struct, own, replaced, elsewhere }: Extension, prop: Pointer): Data {
    const theirs = struct === undefined ? undefined : structSchema(struct).fields;
    const rest: Data = {};
    for (const key in fields) {
      if (own.includes(key)) continue;
      const isKnown = !theirs || theirs.has(key);
      const meant = isKnown ? undefined : closest(key, [...own, ...theirs.keys()]);
      const place = isKnown ? undefined : placeOf(key, elsewhere);
      if (replaced && Object.hasOwn(replaced, key)) this.unknownField(key, prop, `${replaced[key]}.`);
      else if (place !== undefined) this.unknownField(key, prop, `Put it ${place}.`);
      else if (meant !== undefined && own.includes(meant)) this.unknownField(key, prop, `Did you mean ${show(meant)}?`);
      else setOwn(rest, key, fields[key]);
    }
    return rest;
  }

  choice<T extends string>(value: unknown, choices: readonly T[], prop: Pointer): T | undefined {
    if (value == null || choices.includes(value as T)) return (value ?? undefined) as T | undefined;
    const fix = `Use ${listOf(choices.map(show))}.`;
    return this.fail('schema/unsupported-value', prop, `${show(value)} is not allowed here.`, fix);
  }

  flag(value: unknown, prop: Pointer): boolean {
    if (value != null && typeof value !== 'boolean') this.expected('true or false', value, prop);
    return value === true;
  }

  private unknownField(key: string, prop: Pointer, fix: string): void {
    this.fail('schema/unknown-field', [...prop, key], `There is no field ${show(key)} here.`, fix);
  }

  notACollection(what: string, value: unknown, prop: Pointer): undefined {
    if (Array.isArray(value) && !this.isLate(value) && NAMED_LISTS.includes(prop.at(-1))) {
      const fix = `Write it as a map, with each item's ${prop.at(-1) === 'mounts' ? 'path' : 'name'} as its key.`;
      return this.fail('schema/wrong-type', prop, `Expected ${what}, but found a list.`, fix);
    }
    if (isLate(value) && isMapLike(value) && what === 'an object') return void this.refuseOpen(value, prop);
    if (!this.isLate(value) || holdsInput(value)) return this.expected(what, value, prop);
    const fix = 'Write the entries out, and use late values for single strings, numbers and booleans.';
    return this.fail('late/whole-collection', prop, `A late value stands for ${what}.`, fix);
  }
}
