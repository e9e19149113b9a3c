import { didYouMean, listOf, show, titleOf, valueAt, type Scope, type Subject } from '@kubeloom/core/adapter';
import type { Report } from './codes';
import type { HelmChartOptions } from './options';
import { isDefinition, isJob } from './order';
import { GLOBAL } from './values';

const OPTIONS = ['name', 'version', 'appVersion', 'description', 'namespace', 'inputs', 'secrets'];
const CHART_NAME = /^[A-Za-z0-9][\w.-]{0,249}$/;
const NUMBER = '(?:0|[1-9]\\d*)';
const PRERELEASE = `(?:${NUMBER}|\\d*[A-Za-z-][\\dA-Za-z-]*)`;
const SEMVER = new RegExp(
  `^${NUMBER}(?:\\.${NUMBER}){2}(?:-${PRERELEASE}(?:\\.${PRERELEASE})*)?(?:\\+[\\dA-Za-z-]+(?:\\.[\\dA-Za-z-]+)*)?$`,
);

export function checkOptions(options: HelmChartOptions, report: Report): void {
  const refuse = (message: string, fix: string): void => report('helm/invalid-option', { message, fix, locked: true });
  const { name, version, secrets } = options;
  for (const key of Object.keys(options).filter((each) => !OPTIONS.includes(each)))
    refuse(`A chart has no option ${show(key)}.`, `${didYouMean(key, OPTIONS)}It takes ${listOf(OPTIONS, 'and')}.`);
  if (typeof name !== 'string' || !CHART_NAME.test(name))
    refuse(`${show(name)} cannot be the name of a chart.`, 'Give the chart a name of letters, digits and hyphens.');
  if (typeof version !== 'string' || !SEMVER.test(version))
    refuse(`${show(version)} cannot be the version of a chart.`, "Give a semantic version, such as '1.4.2'.");
  if (!['refuse', 'omit', 'include'].includes(String(secrets)))
    refuse(`\`secrets\` is ${show(secrets)}.`, "Give 'refuse', 'omit' or 'include'.");
  for (const key of ['appVersion', 'description'] as const)
    if (typeof (options[key] ?? '') !== 'string') refuse(`\`${key}\` is ${show(options[key])}.`, 'Give a string.');
}

/** What a chart cannot do, or does differently from the other outputs. */
export function checkBundle(scope: Scope, report: Report): void {
  const { subjects, inputs } = scope;
  for (const { subject, patch } of scope.envPatches) {
    report('helm/env-patch', {
      subject,
      message: `A chart cannot change ${titleOf(patch.target)}, which it does not own.`,
      fix: 'Move the `envPatch` to a bundle for cdk8s or Terraform, or set the variables where that workload is defined.',
    });
  }
  if (inputs.definitions.some(({ name }) => name === GLOBAL)) {
    const message = `The input "${GLOBAL}" cannot be a chart value: Helm reserves that name for values shared with subcharts.`;
    report('helm/reserved-input', { message, fix: 'Rename it.', locked: true });
  }

  const namespaces = new Set(subjects.filter(({ namespaced }) => namespaced).map(({ id }) => id.namespace));
  if (namespaces.size > 0 && !namespaces.has(undefined)) {
    report('helm/fixed-namespace', {
      message: `The objects go into ${listOf([...namespaces].map(show), 'and')}, whatever namespace the release is installed in.`,
      fix: "To install them into the release's namespace, remove `namespace` from the bundle.",
    });
  }

  checkDefinitions(subjects.filter(isDefinition), scope, report);
  for (const subject of subjects) {
    if (isJob(subject) && subject.object.metadata.name === subject.id.name) checkFixedJob(subject, scope, report);
    for (const pointer of subject.writtenByOthers ?? []) {
      const value = valueAt(subject.object, pointer);
      if (value === undefined || (typeof value === 'object' && !inputs.typeOf(value))) continue;
      report('helm/field-overwritten', {
        subject,
        pointer,
        message:
          'This field is in `writtenByOthers`, and the chart sets it. On an upgrade Helm 3 resets it, and Helm 4 fails with a conflict.',
        fix: 'Leave the field unset.',
      });
    }
  }
}

function holdsOpenValue(value: unknown, scope: Scope): boolean {
  if (scope.inputs.typeOf(value) !== undefined) return true;
  return typeof value === 'object' && Object.values(value ?? {}).some((inner) => holdsOpenValue(inner, scope));
}

function checkDefinitions(definitions: readonly Subject[], scope: Scope, report: Report): void {
  for (const subject of definitions.filter(({ object }) => holdsOpenValue(object, scope))) {
    report('helm/open-definition', {
      subject,
      locked: true,
      message:
        'A CustomResourceDefinition cannot hold an input: it goes into `crds/`, and Helm does not template those files.',
      fix: 'Use a literal value.',
    });
  }
  if (definitions.length === 0) return;
  report('helm/definitions-not-upgraded', {
    message: `Helm installs ${listOf(
      definitions.map(({ id }) => id.name),
      'and',
    )} first, and never upgrades or deletes a CustomResourceDefinition.`,
    fix: "Before an upgrade, run `kubectl apply --server-side --force-conflicts -f crds/` in the chart's folder.",
  });
}

function checkFixedJob(subject: Subject, scope: Scope, report: Report): void {
  if (!holdsOpenValue(subject.object.spec, scope)) return;
  report('helm/job-runs-once', {
    subject,
    message: 'This Job uses an input, but a Job is immutable, so it will not run again with a new value.',
    fix: "Give it `rerun: 'onChange'`.",
  });
}
