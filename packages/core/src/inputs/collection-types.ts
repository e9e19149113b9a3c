import type { InputType, InputValue } from '../expressions';
import type { Input, TypedByField, ValueOf, Widened } from './types';

export type { TypedByField };

/** What a list's items or a map's values are: the name of a type, an `input` with no name, or an object of those. */
export type ItemSpec = InputType | Input<unknown> | { readonly [field: string]: ItemSpec };

/** The type with this name. */
type TypeNamed<Name> = Name extends 'string' ? string : Name extends 'number' ? number : boolean;

/** An item as it is given. A field that is declared with `input` may have a default, so it may be left out. */
export type ItemValue<Of> = ItemSpec extends Of
  ? unknown
  : Of extends InputType
    ? TypeNamed<Of>
    : Of extends ListInput<infer Inner, unknown>
      ? readonly ItemValue<Inner>[]
      : Of extends Input<infer Held>
        ? Held extends TypedByField
          ? object
          : Held
        : { readonly [F in keyof Of as Of[F] extends Input<unknown> ? never : F]: ItemValue<Of[F]> } & {
            readonly [F in keyof Of as Of[F] extends Input<unknown> ? F : never]?: ItemValue<Of[F]>;
          };

/** An item as `.each()` has it: an input, or an object of them. Without `of`, it is text. */
export type ItemInput<Of> = ItemSpec extends Of
  ? Input<string>
  : Of extends InputType
    ? Input<TypeNamed<Of>>
    : Of extends Input<unknown>
      ? Of
      : { readonly [F in keyof Of]: ItemInput<Of[F]> };

/** The list that `.each()` and `concat` make of these items and lists. */
export type ListOf<Result> = Input<readonly Flat<ValueOf<Result>>[]>;

/** The items of a list, or else the value itself. */
type Flat<T> = T extends undefined ? T : T extends readonly (infer Item)[] | undefined ? Item : T;

/** A list that is chosen at deploy time. Without `of`, any field that takes a list takes it. */
export interface ListInput<Of = ItemSpec, Absent = never> extends Input<
  readonly (ItemSpec extends Of ? never : ValueOf<ItemInput<Of>>)[] | Absent
> {
  /** Makes a list: one item, or a list of them, for each of its own. The function runs once, on a stand-in. */
  each<const Result>(make: (item: ItemInput<Of>) => Result): ListOf<Result>;
}

/** A map that is chosen at deploy time. */
export interface MapInput<Of = ItemSpec, Absent = never> extends Input<TypedByField | Absent> {
  /** Makes a list: one item, or a list of them, for each entry in the order of the keys. The function runs once. */
  each<const Result>(make: (value: ItemInput<Of>, key: Input<string>) => Result): ListOf<Result>;
}

/** What a list, a map and an object take. */
export interface StructuredOptions<Default> {
  /** The value when none is given. One that is given replaces it whole. Default: none, so the input is required. */
  readonly default?: Default | undefined;
  /** What it is for. Default: none. */
  readonly description?: string | undefined;
  /** Whether its values are secret. Default: whether it stands in a Secret's data. */
  readonly sensitive?: boolean | undefined;
}

/** Options of a list or a map. */
export interface CollectionOptions<Type, Of, Default> extends StructuredOptions<NoInfer<Default>> {
  readonly type: Type;
  /** What it holds. Default: what the field that it stands in holds, or text for `.each()`. */
  readonly of?: Of | ([Of] extends [never] ? ItemSpec : never) | undefined;
}

/** Options of an object. */
export interface ObjectInputOptions<T> extends StructuredOptions<T extends TypedByField ? object : T> {
  readonly type: 'object';
}

/** What `inputs` takes: defaults, inputs and groups of them, by name. */
export interface InputSpec {
  readonly [name: string]: InputValue | Input<unknown> | readonly unknown[] | InputSpec;
}

/** Inputs and groups of them, by name. */
export interface InputsByName {
  readonly [name: string]: Input<unknown> | InputsByName;
}

/** What `inputs` gives for one member. */
type InputMember<Given> = [Given] extends [Input<unknown>]
  ? Given
  : [Given] extends [InputValue]
    ? Input<Widened<Given>>
    : Given extends readonly (infer Item)[]
      ? ListInput<Item extends string ? 'string' : Item extends number ? 'number' : ItemSpec>
      : [keyof Given] extends [never]
        ? Input<TypedByField>
        : InputGroup<Given>;

/** What `inputs` gives: the same object, with an input for each default. */
export type InputGroup<Spec> = { readonly [Name in keyof Spec]: InputMember<Spec[Name]> };

/** Values of inputs, by name. A group is an object. */
export interface InputValues {
  readonly [name: string]: InputValue | object | null | undefined;
}
