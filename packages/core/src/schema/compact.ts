import type { Field, KindSchema, ListType, ScalarType } from './types';

/** A type as the generated schema writes it, with structs by name. */
export type CompactType =
  | ScalarType['is']
  | { readonly enum: readonly string[] }
  | { readonly struct: string }
  | { readonly map: CompactType }
  | ({ readonly list: CompactType } & Omit<ListType, 'is' | 'item'>);

/** A function, so that loading the schema builds only the structs that a program uses. */
export type CompactStruct = () => Readonly<Record<string, Omit<Field, 'type'> & { readonly type: CompactType }>>;

export type CompactKind = Omit<KindSchema, 'type'> & { readonly type: string };
