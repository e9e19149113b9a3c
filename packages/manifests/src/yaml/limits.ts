export const MAX_MIB = 64;
export const MAX_BYTES = MAX_MIB * 1024 * 1024;
export const MAX_DEPTH = 200;
/** How many values the aliases of one file may stand for. */
export const MAX_ALIASED_VALUES = 1_000_000;
