import { protectionAnnotations, type Data, type Subject } from '@kubeloom/core/adapter';
import { fileNames, withAnnotations } from '@kubeloom/manifests/internal';
import { regexFor } from '../text/regex';
import { goString, type Actions } from './actions';
import { isDefinition, type Stage } from './order';
import { yamlOf } from './yaml';

const EVENTS = { before: 'pre-install,pre-upgrade', after: 'post-install,post-upgrade' };

/** One file for each object. */
export function objectFiles(
  subjects: readonly Subject[],
  hooks: ReadonlyMap<Subject, Stage>,
  actions: Actions,
): [path: string, text: string][] {
  const names = fileNames(subjects, 'yaml');
  return subjects.map((subject, index) => {
    if (isDefinition(subject)) return [`crds/${names[index]}`, yamlOf(subject.object)];
    const stage = hooks.get(subject);
    const text = yamlOf(marked(subject, stage), actions);
    return [
      `templates/${names[index]}`,
      stage ? `{{- if not (${hasRun(subject, actions)}) }}\n${text}{{ end -}}\n` : text,
    ];
  });
}

function marked(subject: Subject, stage: Stage | undefined): Data {
  const { object, protect } = subject;
  return withAnnotations(object, {
    // Argo CD renders a chart, and then prunes by its own rules.
    ...protectionAnnotations(subject),
    ...(protect && { 'helm.sh/resource-policy': 'keep' }),
    ...(stage && { 'helm.sh/hook': EVENTS[stage.phase], 'helm.sh/hook-weight': String(stage.weight) }),
  });
}

/** Helm runs a hook on every upgrade. A Job must run once, or once for each change. */
function hasRun({ id, object: { metadata } }: Subject, actions: Actions): string {
  const operands = [`"namespace" ${actions.textOf(metadata.namespace)}`, `"name" ${actions.textOf(metadata.name)}`];
  if (metadata.name !== id.name) {
    const stem = actions.literalStartOf(metadata.name).replace(/-[^-]*$/, '');
    operands.push(`"versions" ${goString(`^${regexFor(stem)}-[0-9a-f]{8}$`)}`);
  }
  return actions.call('hasRun', `(dict ${operands.join(' ')})`);
}
