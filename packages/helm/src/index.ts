/** @module @kubeloom/helm */

export type { IncludedObjects, IncludeOptions, IncludePatches } from '@kubeloom/manifests';
export { includeChart } from './read/include-chart';
export type { IncludeChartOptions } from './read/options';
export { helmChart } from './write/chart';
export type { ChartDependency, ChartMaintainer, HelmChart, HelmChartOptions } from './write/options';
