import { captureSite, type Site } from '../diagnostics/location';
import { show, typeOf } from '../diagnostics/wording';
import { inputNode, isScalar, RELEASE_NAME, RELEASE_NAMESPACE, type TypeName } from '../expressions';
import { asData, isData, mapValues, type Data } from '../values/data';
import type {
  CollectionOptions,
  ItemValue,
  ItemSpec,
  ListInput,
  MapInput,
  ObjectInputOptions,
} from './collection-types';
import type { InputGroup, InputSpec, TypedByField } from './collection-types';
import { declarationOf, typeIn, type InputData } from './declaration';
import { declaredHandle, handleOf, misuse } from './handle';
import type { BooleanInputOptions, Input, NumberInputOptions, StringInputOptions, TypedInputOptions } from './types';

/** An input's options, after its name unless `inputs` gives it one. */
type Named<Options> = [name: string, options: Options] | [options: Options];

/** Whether an input may have no value. */
interface Optional<Is extends boolean> {
  /** With no value, its field is left out. It then takes no `default`. Default: false. */
  readonly optional?: Is | undefined;
}

/** What an input adds to its type if it is optional. */
type Unset<Is extends boolean> = Is extends true ? undefined : never;

/** Declares a string that is chosen at deploy time. List it in the bundle's `inputs`. */
export function input<const T extends string = string, Is extends boolean = false>(
  ...given: Named<TypedInputOptions<StringInputOptions<T>> & Optional<Is>>
): Input<NoInfer<T | Unset<Is>>>;
/** Declares a number that is chosen at deploy time. List it in the bundle's `inputs`. */
export function input<Is extends boolean = false>(
  ...given: Named<TypedInputOptions<NumberInputOptions> & Optional<Is>>
): Input<NoInfer<number | Unset<Is>>>;
/** Declares a boolean that is chosen at deploy time. List it in the bundle's `inputs`. */
export function input<Is extends boolean = false>(
  ...given: Named<TypedInputOptions<BooleanInputOptions> & Optional<Is>>
): Input<NoInfer<boolean | Unset<Is>>>;
/** Declares a list. Its items are as `of` says, or else as the field that it stands in has them. */
export function input<const Of extends ItemSpec = ItemSpec, Is extends boolean = false>(
  ...given: Named<CollectionOptions<'list', Of, readonly ItemValue<Of>[]> & Optional<Is>>
): ListInput<NoInfer<Of>, NoInfer<Unset<Is>>>;
/** Declares a map with any keys. Its values are as `of` says, or else as the field that it stands in has them. */
export function input<const Of extends ItemSpec = ItemSpec, Is extends boolean = false>(
  ...given: Named<CollectionOptions<'map', Of, Readonly<Record<string, ItemValue<Of>>>> & Optional<Is>>
): MapInput<NoInfer<Of>, NoInfer<Unset<Is>>>;
/** Declares an object with the shape of the field that it stands in. To type its default, name that, as in `input<k8s.Probe>`. */
export function input<T extends object = TypedByField, Is extends boolean = false>(
  ...given: Named<ObjectInputOptions<NoInfer<T>> & Optional<Is>>
): Input<NoInfer<T | Unset<Is>>>;
export function input(...given: unknown[]): Input<unknown> {
  const [name, options] = given.length === 1 && isData(given[0]) ? [undefined, given[0]] : given;
  return declared({ name: name as string | undefined, options: frozen(options), site: captureSite(input) });
}

function frozen(value: unknown): unknown {
  if (Array.isArray(value)) return Object.freeze(value.map(frozen));
  if (!isData(value)) return value instanceof String ? String(value) : value;
  return Object.freeze(mapValues(value, frozen));
}

const TYPES: readonly unknown[] = ['number', 'boolean', 'list', 'map', 'object'];

function declared(declaration: InputData): Input<unknown> {
  const options = asData(declaration.options);
  const type = (TYPES.includes(typeIn(options)) ? typeIn(options) : 'string') as NonNullable<TypeName>;
  const optional = options.optional === true;
  // Its default is filled in as a given value is.
  return declaredHandle(inputNode(declaration.name ?? '', type, optional, declaration), {
    ...options,
    type,
    default: undefined,
  });
}

/**
 * Declares inputs by their place in an object, as a chart's values are. A literal is a default, and an object with
 * fields is a group. Give the result to the bundle's `inputs`.
 */
export function inputs<Spec extends InputSpec>(spec: Spec): InputGroup<Spec> {
  if (!isData(spec)) throw misuse(inputs, `\`inputs\` was given ${typeOf(spec)}.`, 'Give an object of inputs by name.');
  return groupOf(spec, [], captureSite(inputs)) as InputGroup<Spec>;
}

function groupOf(spec: Data, path: readonly string[], site: Site): Data {
  const members = Object.entries(spec).map(([key, member]): [string, unknown] => {
    const given = member instanceof String ? String(member) : member;
    const name = [...path, key].join('.');
    if (key.includes('.')) {
      const fix = "Nest it, or for free keys use `input({ type: 'map', default: { ... } })`.";
      throw misuse(inputs, `The name of the input ${show(key)} has a dot.`, fix);
    }
    const own = declarationOf(given);
    if (own) return [key, own.name === name ? given : declared({ ...own, name, isInGroup: true })];
    if (isData(given) && Object.keys(given).length > 0) return [key, groupOf(given, [...path, key], site)];
    if (!isScalar(given) && !Array.isArray(given) && !isData(given)) {
      const fix = "Give a default, a group, or an input such as `input({ type: 'string', optional: true })`.";
      throw misuse(inputs, `The input ${show(name)} is ${show(given)}.`, fix);
    }
    const [first] = Array.isArray(given) ? (given as unknown[]) : [];
    const options = frozen({ default: given, ...(isScalar(first) && { of: typeof first }) });
    return [key, declared({ name, isInGroup: true, options, site })];
  });
  return Object.freeze(Object.fromEntries(members));
}

/** What is known of a deployment only when it is made. */
export interface Release {
  /** Helm's release, a module's `release_name`, or the `release` option. Default: the bundle's name. */
  readonly name: Input<string>;
  /** The namespace of the bundle, or else the one that it is installed into. */
  readonly namespace: Input<string>;
}

/** The release that a bundle is installed as. These need no listing in `inputs`. */
export const release = Object.freeze({
  name: handleOf(RELEASE_NAME),
  namespace: handleOf(RELEASE_NAMESPACE),
}) as Release;
