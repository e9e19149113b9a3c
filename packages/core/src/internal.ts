// What kubeloom's other packages share with core. It is not public API: it changes in any release.
export * from './adapter';
export { canonical, withoutDefaults, withServerDefaults } from './canonical';
export { withStoredClaims } from './canonical/claim-templates';
export { spelledStrategy } from './canonical/open-strategy';
export { SERVER_DEFAULTS } from './canonical/server-defaults';
export * from './capacity';
export { Approvals, checkApprovals, DESTRUCTIVE } from './changes/approval';
export { entryMaker } from './changes/entries';
export { idOf, type Found } from './changes/found';
export { History, type Draft, type FileReader, type Outcome, type Placed } from './changes/history';
export { handoverOf, judge, type Applier, type Loss } from './changes/judge';
export { GENERATED_PATH, ownershipOf, type Ownership } from './changes/ownership';
export {
  inCluster,
  isInsideFolder,
  parseRecord,
  printRecord,
  RECORD,
  type Entry,
  type Files,
  type RecordError,
} from './changes/record';
export { Samples } from './changes/samples';
export { checkCodes, checkEachObject } from './check';
export { checkJobsUnderArgoCd, checkSyncOrder } from './check/across/waves';
export { builtInApis } from './check/api-versions';
export { completed, isDnsLabel, isQualifiedName, isSubdomain } from './check/formats/names';
export { contains as networkContains, parseCidr, parseIp, type Address, type Network } from './check/formats/network';
export { sharedCauseOf } from './compile/diagnostics';
export * from './compile/output';
export { leavesOf } from './compile/provenance';
export { makeSnapshot, type SnapshotData } from './compile/snapshot';
export * from './compile/written-secrets';
export { captureSite, locate, type Site } from './diagnostics/location';
export { modelCodes } from './diagnostics/model-codes';
export { optionFaults } from './diagnostics/options';
export { closest, didYouMean, listOf, show, typeOf } from './diagnostics/wording';
export * from './expressions';
export { alteredInput } from './inputs/altered';
export { frozenCopy } from './inputs/copy';
export { handleOf } from './inputs/handle';
export { usesIn } from './inputs/uses';
export { isRequired, parseInputValue } from './inputs/values';
export { bundleAt, checkConstructId, inputsOf, isBundle, withItems } from './intents/bundle';
export {
  includedObject,
  type ClusterFacts,
  type ObjectSource,
  type Renderer,
  type SourceNote,
} from './intents/included';
export { isIntent, type IntentData } from './intents/intent';
export { ruleAt, type MergeRule } from './intents/merge';
export { mergeRule, WORKLOAD_KINDS } from './intents/merge-rules';
export { isPolicy } from './intents/policy';
export { servicePorts } from './intents/ports';
export { liveRaw, rawAt } from './intents/raw';
export { growthOf } from './kinds/built-in/storage';
export { Catalog, identity, resourceOf, STANDARD_CATALOG } from './kinds/catalog';
export { definedKind, kindOfDefinition, servedKinds } from './kinds/definitions';
export { asked } from './kinds/info/asked';
export { Update } from './kinds/info/update';
export { SERVER_METADATA } from './kinds/server-metadata';
export * from './outside';
export { expandedNames } from './pods/expansion';
export { LabelIndex } from './pods/label-index';
export {
  describeSelector,
  matches,
  readLabels,
  readSelector,
  selectsAll,
  type Labels,
  type Selector,
} from './pods/selectors';
export { CONFIG_HASH_ANNOTATION, containersOf, likelyPodTemplates } from './pods/templates';
export type { Hop } from './relations/connections/connection';
export { Connections } from './relations/connections/follow';
export { withoutHelmHook } from './relations/hooks';
export { isPostInstallHook, makings, type Making } from './relations/makers';
export { ARGO_OPTIONS } from './relations/protection';
export { isScaled } from './relations/scope';
export { declaredTemplate, hasDerivedName, HELM_HOOK, isBuiltIn, isHelmTest } from './relations/subject';
export { SYNC_WAVE } from './relations/sync-step';
export { syncAnnotations } from './relations/waves';
export { rulesOf } from './resolve/read-policies';
export { SCHEMA_MINOR, structSchema } from './schema/built-in';
export { customSchemas } from './schema/custom';
export * from './schema/definition';
export { typeAt, typeOfChild } from './schema/fields';
export { secrecy } from './secrets';
export { isQuotable } from './secrets/fields';
export { isChecksumOfSecret } from './secrets/hashes';
export { cached } from './values/cached';
export * from './values/data';
export * from './values/duration';
export { addTo, groupBy } from './values/group-by';
export { sha256 } from './values/hash';
export { groupOf, idKey, objectId, qualifiedKind } from './values/objects';
export { dependenciesFirst } from './values/order';
export { canonicalQuantity, parseQuantity } from './values/quantity';
export * from './values/shapes';
