import type { Bundle } from '@kubeloom/core';
import {
  build,
  holdsSecretValues,
  openSecretChecks,
  throwOnErrors,
  today,
  type BuildOptions,
  type Check,
  type Scope,
} from '@kubeloom/core/adapter';
import { Actions } from './actions';
import { checkBundle, checkOptions } from './checks';
import { CODES, type Report } from './codes';
import type { HelmChart, HelmChartOptions } from './options';
import { planHooks } from './order';
import { readme } from './readme';
import { checkSize } from './size';
import { objectFiles } from './templates';
import { schemaFile, sensitiveChecks, valuesFile } from './values';
import { yamlOf } from './yaml';

type Settled = HelmChartOptions & { readonly name: string };

/** Writes a bundle as a Helm chart whose values are its inputs. Throws one error that lists every problem. */
export function helmChart(bundle: Bundle, options: HelmChartOptions = {}): HelmChart {
  const chart = writeChart(bundle, options);
  throwOnErrors(bundle?.name ?? '', chart.diagnostics);
  return chart;
}

/**
 * With an error among the diagnostics, there are no files.
 * @param more - Further options for the build, from the command line.
 */
export function writeChart(bundle: Bundle, given: HelmChartOptions, more: BuildOptions = {}): HelmChart {
  const { name = bundle?.name, version = '0.1.0', secrets = 'refuse', namespace, inputs } = given;
  const options = { ...given, name, version, secrets };
  let files: HelmChart['files'] = {};

  // The files are written within a check, so that what is found on the way obeys `ignore`.
  const write: Check = (scope, add) => {
    const report: Report = (code, finding) => add({ ...finding, code });
    checkOptions(options, report);
    checkBundle(scope, report);
    files = filesOf(scope, { ...options, name: String(name) }, report);
    checkSize(files, report);
  };
  const { diagnostics } = build(bundle, {
    ...more,
    namespace,
    inputs,
    date: today(),
    openInputs: 'all',
    openNamespace: true,
    codes: CODES,
    checks: [write, ...openSecretChecks(secrets)],
  });
  return { files: diagnostics.some(({ severity }) => severity === 'error') ? {} : files, diagnostics };
}

function filesOf(scope: Scope, options: Settled, report: Report): HelmChart['files'] {
  const { name, version, appVersion, description, secrets } = options;
  const inputs = scope.inputs.definitions.map((input) =>
    input.sensitive && secrets !== 'include' ? { ...input, default: undefined } : input,
  );
  const subjects = scope.subjects.filter(
    ({ object, id }) => secrets !== 'omit' || !holdsSecretValues(object, { scope, id }),
  );
  const hooks = planHooks(scope, report);
  const actions = new Actions(name, scope.inputs);
  const objects = objectFiles(subjects, hooks, actions);
  const files = [
    ['Chart.yaml', yamlOf({ apiVersion: 'v2', type: 'application', name, version, appVersion, description })],
    ['README.md', readme(options, inputs, scope, hooks)],
    ['values.yaml', valuesFile(inputs)],
    ['values.schema.json', schemaFile(inputs)],
    ['templates/_helpers.tpl', actions.helpers()],
    ['templates/sensitive-values.yaml', sensitiveChecks(inputs)],
    ...objects,
  ];
  return Object.fromEntries(files.filter(([, text]) => text !== ''));
}
