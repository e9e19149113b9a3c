export * from './evaluate';
export * from './functions';
export * from './markers';
export * from './optional';
export * from './parse';
export * from './parts';
export * from './tree';
