// For this repository's own suites, which run the command in their process. The package exports no library.
export { run } from './run';
export type { Io } from './terminal/terminal';
