// What the command shares with this package. It is not public API.
export { TYPES_SIGNATURE, typesModule, type TypesModule } from './types';
export type { NamedKind } from './types/kinds';
