// What the command shares with this package. It is not public API.
export * from './index';
export { codes } from './codes';
