// For this repository's own suites. The package exports no library.
export { kubeloom, type Captured } from './captured';
