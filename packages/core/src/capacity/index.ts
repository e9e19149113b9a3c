export * from './amounts';
export * from './demand';
export * from './limit-range';
export * from './quota';
export * from './wording';
