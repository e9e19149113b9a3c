/**
 * What it takes to render a bundle through another toolchain. Applications have no need of it.
 * @module @kubeloom/core/adapter
 */

// The pipeline.
export { build, toCompiled, type Build, type BuildOptions } from './compile/build';
export type { FieldOrigin } from './compile/provenance';
export { throwOnErrors, today } from './diagnostics/format';

// An adapter's own checks.
export type { Check, Finding } from './check/walk/finding';
export { errorCode, warningCode, type CodeInfo, type CodeTable } from './diagnostics/diagnostic';
export type { Location } from './diagnostics/location';
export { throwOnOptions } from './diagnostics/options';
export type { Shape as OptionShape, Shapes as OptionShapes } from './values/shapes';
export { titleOf } from './diagnostics/title';

// The objects, and what is known about them.
export type { Catalog, KnownKind } from './kinds/catalog';
export { safeSysctls } from './pods/sysctls';
export type { PodTemplate } from './pods/templates';
export { protectionAnnotations } from './relations/protection';
export type { ExistingObject, Scope } from './relations/scope';
export type { Subject } from './relations/subject';
export type * from './relations/types';
export { syncWaves } from './relations/waves';
export type * from './schema/types';
export type { Data } from './values/data';

// Values that are known only at deploy time.
export { evaluate, joined } from './expressions/evaluate';
export { foreign, inDialect, isLate } from './expressions/tree';
export type { CallExpr, Collection, Dialect, Expr, Fn, Foreign, Loop } from './expressions/tree';
export type { Signatures, Tokens, TypeName, Value } from './expressions/tree';
export type { InputDefinition, OpenOptions } from './inputs/types';
export type { InputUse } from './inputs/uses';

// What a render replaces.
export type { ReplaceOptions } from './changes/history';
