// Helm deletes a field that the last revision had and this one lacks, whoever has set it since.
import { valueAt, type History, type Scope, type Subject } from '@kubeloom/core/internal';
import type { Actions } from './actions';
import type { Report } from './codes';

/** The workloads whose `replicas` has given way to an autoscaler, in this render or an earlier one. */
export function handedOver(scope: Scope, history: History, report: Report): Set<Subject> {
  const scaled = scope.subjects.filter(
    (subject) =>
      subject.info.replicas?.join('.') === 'spec.replicas' &&
      valueAt(subject.object, subject.info.replicas) === undefined &&
      scope.relations.scales.to(subject).length > 0,
  );
  const before = history.predecessors(scope, scaled);
  const now = scaled.filter(({ id }) => before.get(id)?.replicas !== undefined);
  for (const subject of now)
    report('argocd/replicas-drop', {
      subject,
      message: 'Helm keeps its pods while the autoscaler takes over. Argo CD cannot look them up, and would leave one.',
      fix: 'Under Argo CD, first remove `replicas` with `kubectl apply edit-last-applied`.',
    });
  return new Set([...now, ...scaled.filter(({ id }) => before.get(id)?.notes?.keepsReplicas)]);
}

/** Its template, with the count that the live object has. */
export function withLiveReplicas(template: string, { object }: Subject, actions: Actions): string {
  const { apiVersion, kind, metadata } = object;
  const operands = [apiVersion, kind, metadata.namespace, metadata.name].map((each) => actions.textOf(each));
  const count = `{{- with lookup ${operands.join(' ')} }}\n  replicas: {{ .spec.replicas }}\n{{- end }}\n`;
  // On an install, a custom kind may not be served yet.
  return template.replace(/^spec:\n/m, (key) => `${key}{{- if .Release.IsUpgrade }}\n${count}{{- end }}\n`);
}
