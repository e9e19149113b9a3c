// What the command shares with this package. It is not public API.
export * from './index';
export { checkUpdate, withDefaults } from './changes';
export { TYPES_SIGNATURE, typesModule, type TypesModule } from './types';
export type { NamedKind } from './types/kinds';
