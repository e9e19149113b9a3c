import type { Bundle } from '@kubeloom/core';
import {
  build,
  History,
  setUpOutput,
  throwOnErrors,
  writtenSecrets,
  type BuildOptions,
  type Check,
  type Draft,
  type Outcome,
  type Scope,
  type WrittenSecrets,
} from '@kubeloom/core/internal';
import { fileNames, recreatedByAnnotation } from '@kubeloom/manifests/internal';
import { Actions } from './actions';
import { checkBundle, SHAPES } from './checks';
import { CODES, type Report } from './codes';
import type { HelmChart, HelmChartOptions } from './options';
import { isDefinition, planHooks } from './order';
import { chartReader } from './read-back';
import { readme } from './readme';
import { handedOver } from './replicas';
import { checkSize } from './size';
import { objectFiles } from './templates';
import { schemaFile, sensitiveChecks, valuesFile } from './values';
import { yamlOf } from './yaml';

type Settled = HelmChartOptions & { readonly name: string };

/** Writes a bundle as a Helm chart whose values are its inputs. Throws one error that lists every problem. */
export function helmChart(bundle: Bundle, options: HelmChartOptions = {}): HelmChart {
  const { losses, ...chart } = writeChart(bundle, options);
  throwOnErrors(bundle?.name ?? '', chart.diagnostics);
  return chart;
}

/**
 * With an error among the diagnostics, there are no files.
 * @param more - Further options for the build, from the command line.
 */
export function writeChart(bundle: Bundle, given: HelmChartOptions, more: BuildOptions = {}): HelmChart & Outcome {
  const { name = bundle?.name, version = '0.1.0' } = given;
  const options = { ...given, name, version };
  const history = new History('helm', bundle?.name ?? '', given, chartReader);
  let draft: Draft | undefined;

  // The files are written within a check, so that what is found on the way obeys `ignore`.
  const write: Check = (scope, add) => {
    const report: Report = (code, finding) => add({ ...finding, code });
    checkBundle(scope, report);
    const secrets = writtenSecrets(scope, options, true);
    draft = draftOf(scope, { ...options, name: String(name) }, secrets, history, report);
    checkSize(draft.files, report);
  };
  const output = { openInputs: 'all', openNamespace: true, writes: true, history, codes: CODES } as const;
  const accepts = { shapes: SHAPES, code: 'helm/invalid-option' };
  const built = build(bundle, setUpOutput(options, { ...more, ...output, accepts, checks: [write] }));
  return history.conclude(built, () => draft as Draft);
}

function draftOf(scope: Scope, options: Settled, secrets: WrittenSecrets, history: History, report: Report): Draft {
  const { name, version, appVersion, description } = options;
  const { inputs, omitted, revealing, revealsDefault } = secrets;
  const subjects = scope.subjects.filter((subject) => !omitted.has(subject));
  const hooks = planHooks(scope, report);
  const actions = new Actions(name);
  const keptReplicas = handedOver(scope, history, report);
  const objects = objectFiles(subjects, { hooks, keptReplicas }, actions, scope);
  const files = [
    ['Chart.yaml', yamlOf({ apiVersion: 'v2', type: 'application', name, version, appVersion, description })],
    ['README.md', readme(options, inputs, scope, hooks)],
    ['values.yaml', valuesFile(inputs)],
    ['values.schema.json', schemaFile(inputs)],
    ['templates/_helpers.tpl', actions.helpers()],
    ['templates/sensitive-values.yaml', sensitiveChecks(inputs)],
    ...objects,
  ];
  const names = fileNames(subjects, 'yaml');
  const placed = subjects.map((subject, index) => ({
    subject,
    file: `${isDefinition(subject) ? 'crds' : 'templates'}/${names[index]}`,
    notes: keptReplicas.has(subject) ? { keepsReplicas: true } : undefined,
  }));
  return {
    files: Object.fromEntries(files.filter(([, text]) => text !== '')),
    secretFiles: [
      ...(revealsDefault ? ['values.yaml'] : []),
      ...placed.flatMap(({ subject, file }) => (revealing.has(subject) ? file : [])),
    ],
    omitted,
    placed,
    applier: { ...recreatedByAnnotation(scope), keepsReplicas: (subject) => keptReplicas.has(subject) },
  };
}
