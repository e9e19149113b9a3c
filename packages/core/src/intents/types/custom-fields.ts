import type { InputFor } from '../../inputs/types';
import type { LateBoolean, Reference } from './common';
import type { EnvSource } from './container';

/** The fields that hold the name of another object, as operators usually call them. */
type NameField =
  | 'name'
  | 'namespace'
  | 'configMap'
  | 'secret'
  | 'service'
  | 'serviceAccount'
  | `${string}${'Name' | 'Namespace' | 'Ref' | 'Refs' | 'Secret' | 'Service'}`;

/** What can stand for a struct: a reference for one that names or selects objects, and `.key()` for one with a key. */
type StandIn<T, Field> = 'matchLabels' extends keyof T
  ? Reference
  : 'name' extends keyof T
    ? 'key' extends keyof T
      ? EnvSource
      : Field extends NameField | `${string}Secrets`
        ? Reference
        : keyof T extends 'name' | 'namespace' | 'kind' | 'group' | 'apiGroup' | 'apiVersion'
          ? Reference
          : never
    : never;

/** What a field of a custom kind takes: its own type, a late value, or a reference where it names another object. */
export type CustomValue<T, Field = ''> = unknown extends T
  ? unknown
  : T extends boolean
    ? T | LateBoolean
    : T extends string
      ? T | (string extends T ? (Field extends NameField ? Reference : never) : never)
      : T extends readonly (infer Item)[]
        ? readonly (CustomValue<Item, Field> | InputFor<Item>)[]
        : T extends object
          ? string extends keyof T
            ? { readonly [F in keyof T]: CustomValue<T[F], F> | InputFor<T[F] | undefined> }
            : { readonly [F in keyof T]: CustomValue<T[F], F> | InputFor<T[F]> } | StandIn<T, Field>
          : T;
