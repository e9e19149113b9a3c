/** @module @kubeloom/policy */

export { access, type AccessOptions, type AccessRule } from './access';
export type { PackOptions } from './pack/pack';
export { podSecurity, type PodSecurityLevel, type PodSecurityOptions, type PodSecurityRule } from './pod-security';
export { reliability, type ReliabilityOptions, type ReliabilityRule } from './reliability';
export { supplyChain, type SupplyChainOptions, type SupplyChainRule } from './supply-chain';
