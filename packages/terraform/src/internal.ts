// What the cdktf adapter and the command share with this package. It is not public API: it may change in any release.
export { CODES } from './checks/codes';
export type { Context, Target } from './checks/context';
export { listOf, type Shape } from './checks/shapes';
export { clusterKey, type StackIndex } from './checks/stack-index';
export type { Host, Place } from './late/host';
export { terraformLateValues } from './late/late-values';
export { writeModule } from './module';
export { isBlock } from './plan/blocks';
export { forgottenAddress, formerTypesIn, releasedIn } from './plan/forgotten';
export { withNonce } from './plan/nonce';
export type { Plan, PlannedResource } from './plan/types';
export { terraformPlanner } from './planner';
export { constraintsOf } from './syntax/constraints';
export { treeExpression } from './syntax/expression';
export { joinParts, partsExpression } from './syntax/parts';
export { interpolate, portableTemplate, quoteTemplate, quoteText, type Part } from './syntax/template';
export { KUBECTL_PROVIDER } from './plan/providers';
