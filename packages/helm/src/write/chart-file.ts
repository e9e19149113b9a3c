import {
  FLAG,
  isString,
  isText,
  listWith,
  mapWith,
  matching,
  optional,
  struct,
  TEXT,
  type Accepts,
  type Shapes,
} from '@kubeloom/core/internal';
import type { HelmChartOptions } from './options';
import { yamlOf } from './yaml';

const NUMBER = '(?:0|[1-9]\\d*)';
const PRERELEASE = `(?:${NUMBER}|\\d*[A-Za-z-][\\dA-Za-z-]*)`;
const SUFFIXES = `(?:-${PRERELEASE}(?:\\.${PRERELEASE})*)?(?:\\+[\\dA-Za-z-]+(?:\\.[\\dA-Za-z-]+)*)?`;
const BOUND = `(?:[=~^]|[<>!]=|[<>]|~>)? *v?(?:\\d+|[xX*])(?:\\.(?:\\d+|[xX*])){0,2}${SUFFIXES}`;

const isName = matching(/^[A-Za-z0-9][\w.-]{0,249}$/);
const isRange = matching(new RegExp(`^${BOUND}(?:(?: *(?:,|\\|\\|) *| +- +| +)${BOUND})*$`));
const isUrl: Accepts = (value) => matching(/^[a-z][a-z0-9+.-]*:\/\/\S+$/)(value) && URL.canParse(value as string);
const PATH = '[\\w-]+(?:\\.[\\w-]+)*';
const isPath = matching(new RegExp(`^${PATH}$`));

const isMaintainer = struct({ name: isText, email: optional(matching(/^[^\s@]+@[^\s@]+$/)), url: optional(isUrl) });
const isDependency = struct({
  name: isName,
  version: isRange,
  repository: optional(isText),
  condition: optional(matching(new RegExp(`^${PATH}(?:,${PATH})*$`))),
  tags: optional(listWith(isText)),
  importValues: optional(listWith(struct({ child: isPath, parent: isPath }))),
  alias: optional(matching(/^[\w-]+$/)),
});

/** The options that are fields of `Chart.yaml`, in its order. */
export const CHART_SHAPES: Shapes = {
  name: ['the chart a name of letters, digits and hyphens', isName],
  version: ["a semantic version, such as '1.4.2'", matching(new RegExp(`^${NUMBER}(?:\\.${NUMBER}){2}${SUFFIXES}$`))],
  appVersion: TEXT,
  description: TEXT,
  kubeVersion: ["a range of versions, such as '>=1.29.0-0'", isRange],
  deprecated: FLAG,
  keywords: ['a list of words', listWith(isText)],
  home: ['a URL', isUrl],
  icon: ['a URL', isUrl],
  sources: ['a list of URLs', listWith(isUrl)],
  maintainers: ['a list of `{ name, email?, url? }`', listWith(isMaintainer)],
  annotations: ['a map of text', mapWith(isText, isString)],
  dependencies: [
    'a list of `{ name, version, repository?, condition?, tags?, importValues?, alias? }`',
    listWith(isDependency),
  ],
};

export function chartFile(options: HelmChartOptions): string {
  return yamlOf({
    apiVersion: 'v2',
    type: 'application',
    ...Object.fromEntries(Object.keys(CHART_SHAPES).map((field) => [field, options[field as keyof HelmChartOptions]])),
    dependencies: options.dependencies?.map(({ importValues, ...rest }) => ({
      ...rest,
      'import-values': importValues,
    })),
  });
}
