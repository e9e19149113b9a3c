import type { StructSpec } from '../walk/spec';

export const specs: readonly StructSpec[] = [];
