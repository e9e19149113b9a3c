/**
 * What it takes to render a bundle through another toolchain. Applications have no need of it.
 * @module @kubeloom/core/adapter
 */

// The pipeline, and what the command asks of a module's own copy of core.
export { build, toCompiled, type Build, type BuildOptions } from './compile/build';
export type { FieldOrigin } from './compile/provenance';
export { throwOnErrors, today } from './diagnostics/format';
export { checkConstructId } from './intents/bundle';

// An adapter's own checks.
export { checkJobsUnderArgoCd } from './check/across/waves';
export type { Check, Finding } from './check/walk/finding';
export { errorCode, warningCode, type CodeInfo, type CodeTable } from './diagnostics/diagnostic';
export type { Location } from './diagnostics/location';
export { titleOf } from './diagnostics/title';
export { didYouMean, listOf, show } from './diagnostics/wording';
export { openSecretChecks, checkNoSecretValues, holdsSecretValues, type SecretsMode } from './compile/secret-values';

// The objects, and what is known about them.
export type { Catalog, KnownKind } from './kinds/catalog';
export { containersOf, type PodContainer, type PodTemplate } from './pods/templates';
export { protectionAnnotations } from './relations/protection';
export type { ExistingObject, Scope } from './relations/scope';
export type { Subject } from './relations/subject';
export type * from './relations/types';
export { SYNC_WAVE, syncWaves } from './relations/waves';
export { typeAt, typeOfChild } from './schema/fields';
export type * from './schema/types';

// Inputs that are left open.
export type { BundleInputs, InputDefinition, OpenOptions, OpenPart, ValuePart } from './inputs/types';

// Objects of a chart or a manifest file.
export { includedObject, type ObjectSource, type SourceNote } from './intents/included';
export { holdsInput } from './inputs/input';

// Reading objects that have not been checked.
export { asData, asList, isData, isWithin, nestedAt, valueAt, type Data } from './values/data';
export { expandedNames } from './values/expansion';
export { sha256 } from './values/hash';
export { groupOf, idKey } from './values/objects';
