import {
  checkJobsUnderArgoCd,
  hasDerivedName,
  holdsLate,
  inputNamesIn,
  isHelmTest,
  isLate,
  listOf,
  RELEASE_INPUT,
  show,
  titleOf,
  valueAt,
  type Scope,
  type Subject,
} from '@kubeloom/core/internal';
import type { Report } from './codes';
import { GLOBAL, isMerged } from './groups';
import { isDefinition, isJob } from './order';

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
  if (inputs.some(({ name }) => name === GLOBAL)) {
    const message = `The input "${GLOBAL}" cannot be a chart value: Helm reserves that name for values shared with subcharts.`;
    report('helm/reserved-input', {
      message,
      fix: 'Rename it, or make it a group: `inputs({ global: { ... } })`.',
      locked: true,
    });
  }
  for (const { name, default: value, sensitive } of inputs.filter(isMerged)) {
    const keys = sensitive ? 'its keys' : listOf(Object.keys(value as object).map(show), 'and');
    report('helm/default-merged', {
      message: `Helm merges a value for the input ${show(name)} into its default, so ${keys} would stay unless set to null. On the other outputs a value replaces the default.`,
      fix: 'Give it `default: {}` and put the keys in a layer below it, or ignore this code if users of the chart expect the merge.',
    });
  }

  const namespaces = new Set(subjects.filter(({ namespaced }) => namespaced).map(({ id }) => id.namespace));
  if (namespaces.size > 0 && !namespaces.has(undefined)) {
    report('helm/fixed-namespace', {
      message: `The objects go into ${listOf([...namespaces].map(show), 'and')}, whatever namespace the release is installed in.`,
      fix: "To install them into the release's namespace, remove `namespace` from the bundle.",
    });
  }

  checkDefinitions(subjects.filter(isDefinition), report);
  checkJobsUnderArgoCd(scope, (finding) => report('helm/job-ttl', finding));
  for (const subject of subjects) {
    if (isJob(subject) && !isHelmTest(subject) && !hasDerivedName(subject)) checkFixedJob(subject, report);
    for (const pointer of subject.writtenByOthers ?? []) {
      const value = valueAt(subject.object, pointer);
      if (value === undefined || (typeof value === 'object' && !isLate(value))) continue;
      report('helm/field-overwritten', {
        subject,
        pointer,
        message:
          'This field is in `writtenByOthers`, and the chart sets it. On an upgrade Helm 3 resets it, and Helm 4 fails with a conflict.',
        fix: 'Leave the field unset, or ignore this code to accept that.',
      });
    }
  }
}

function checkDefinitions(definitions: readonly Subject[], report: Report): void {
  for (const subject of definitions.filter(({ object }) => holdsLate(object))) {
    report('helm/open-definition', {
      subject,
      locked: true,
      message:
        'A CustomResourceDefinition cannot hold an input: it goes into `crds/`, and Helm does not template those files.',
      fix: 'Use a literal value.',
    });
  }
  for (const subject of definitions.filter(({ condition }) => condition)) {
    report('helm/open-definition', {
      subject,
      locked: true,
      message:
        'A CustomResourceDefinition cannot stand in a `when`: Helm installs all of `crds/`, whatever the values.',
      fix: 'List it without `when`. Users of the chart can leave it out with `--skip-crds`.',
    });
  }
  if (definitions.length === 0) return;
  report('helm/definitions-not-upgraded', {
    message: `Helm installs ${listOf(
      definitions.map(({ id }) => id.name),
      'and',
    )} from \`crds/\`, and does not upgrade what it installs from there. The chart refuses a cluster whose definition lacks one of its versions or fields.`,
    fix: "After a change to a definition, run `kubectl apply --server-side --force-conflicts -f crds/` in the chart's folder.",
  });
}

function checkFixedJob(subject: Subject, report: Report): void {
  if (inputNamesIn((subject.declared ?? subject.object).spec).every((name) => name === RELEASE_INPUT)) return;
  report('helm/job-runs-once', {
    subject,
    message: 'This Job uses an input, but a Job is immutable, so it will not run again with a new value.',
    fix: "Give it `rerun: 'onChange'`.",
  });
}
