import type { ObjectId } from '@kubeloom/core';
import {
  asData,
  isOptional,
  literalRuns,
  protectionAnnotations,
  type Data,
  type Scope,
  type Subject,
  type Value,
} from '@kubeloom/core/internal';
import { fileNames, hookOf, withAnnotations } from '@kubeloom/manifests/internal';
import { regexFor } from '../text/regex';
import { goString, type Actions } from './actions';
import { isDefinition, isJob, isNamespace, type Stage } from './order';
import { withLiveReplicas } from './replicas';
import { yamlOf } from './yaml';

type File = [path: string, text: string];

const EVENTS = { before: 'pre-install,pre-upgrade', after: 'post-install,post-upgrade' };
const POLICY = 'helm.sh/resource-policy';
/** The last annotations of a Job, with the key of the map if it has no others. */
const HOOK_LINES = /^( {2}annotations:\n)?( {4}helm\.sh\/hook: .*\n(?: {4}helm\.sh\/hook-weight: .*\n)?)/m;
/** What Helm or the server sets, or what speaks only to Helm. */
const NOT_OURS = /^((meta\.)?helm\.sh\/|app\.kubernetes\.io\/managed-by$|kubernetes\.io\/metadata\.name$)/;

/**
 * The files of the objects.
 * @param subjects - Those of the scope that the chart holds.
 */
export function objectFiles(
  subjects: readonly Subject[],
  { hooks, keptReplicas }: { readonly hooks: ReadonlyMap<Subject, Stage>; readonly keptReplicas: ReadonlySet<Subject> },
  actions: Actions,
  scope: Scope,
): File[] {
  const names = fileNames(subjects, 'yaml');
  const files = subjects.flatMap((subject, index): File[] => {
    const path = `templates/${names[index]}`;
    if (isDefinition(subject)) return definitionFiles(subject, path, `crds/${names[index]}`, actions);
    if (isNamespace(subject)) return [[path, namespaceTemplate(subject, actions)]];
    if (hookOf(subject.object, 'Helm')) return [[path, declaredHookTemplate(subject, actions)]];
    if (isJob(subject)) return [[path, jobTemplate(subject, hooks.get(subject), actions)]];
    const text = yamlOf(marked(subject), actions);
    return [[path, keptReplicas.has(subject) ? withLiveReplicas(text, subject, actions) : text]];
  });
  return [...files, ['templates/existing.yaml', existingTemplate(subjects, scope, actions)]];
}

function marked(subject: Subject, more: Readonly<Record<string, string>> = {}): Data {
  // A Namespace or a definition would take along objects that are not the release's.
  const isKept = subject.protect || isNamespace(subject) || isDefinition(subject);
  return withAnnotations(subject.object, {
    // Argo CD renders a chart, and then prunes by its own rules.
    ...protectionAnnotations(subject),
    ...(isKept && { [POLICY]: 'keep' }),
    ...more,
  });
}

function dict(operands: Readonly<Record<string, string>>): string {
  return `(${['dict', ...Object.entries(operands).flatMap(([key, operand]) => [goString(key), operand])].join(' ')})`;
}

function definitionFiles(subject: Subject, template: string, file: string, actions: Actions): File[] {
  const operands = { name: goString(subject.id.name), file: goString(file), text: `(.Files.Get ${goString(file)})` };
  const text = actions.call('definition', dict({ ...operands, release: '.Release' }));
  return [
    [file, yamlOf(marked(subject))],
    [template, `{{- with ${text} }}\n{{ . }}# The end of ${file}.\n{{ end -}}\n`],
  ];
}

function namespaceTemplate(subject: Subject, actions: Actions): string {
  const { labels, annotations } = subject.object.metadata;
  const wanted = (entries: unknown): string =>
    dict(
      Object.fromEntries(
        Object.entries(asData(entries)).flatMap(([key, value]) =>
          NOT_OURS.test(key) || isOptional(value) ? [] : [[key, actions.textOf(value as Value)]],
        ),
      ),
    );
  const operands = dict({
    name: goString(subject.id.name),
    wanted: dict({ labels: wanted(labels), annotations: wanted(annotations) }),
    release: '.Release',
    helm: '.Capabilities.HelmVersion.Version',
  });
  // As a hook, one that exists would be deleted first.
  const text = yamlOf(marked(subject), actions).replace(
    /^ {4}helm\.sh\/hook: .*\n/m,
    (line) => `{{- if not (lookup "v1" "Namespace" "" ${goString(subject.id.name)}) }}\n${line}{{- end }}\n`,
  );
  return `{{- if ${actions.call('takesNamespace', operands)} }}\n${text}{{ end -}}\n`;
}

/** Helm deletes a hook before it creates it again, whatever its resource policy says. */
function declaredHookTemplate(subject: Subject, actions: Actions): string {
  const { object, protect, info } = subject;
  const text = yamlOf(marked(subject), actions);
  if (!protect || !info.dataLoss?.(object, undefined)) return text;
  const { name, namespace = '' } = object.metadata;
  const operands = [object.apiVersion, object.kind, namespace, name].map((each) => actions.textOf(each));
  return `{{- if not (lookup ${operands.join(' ')}) }}\n${text}{{ end -}}\n`;
}

/** A Job must run once, or once for each change, whether it was a hook in the last revision or not. */
function jobTemplate(subject: Subject, stage: Stage | undefined, actions: Actions): string {
  const { name, namespace } = subject.object.metadata;
  const stem = name !== subject.id.name && literalRuns(name)[0]?.replace(/-[^-]*$/, '');
  const operands = dict({
    namespace: actions.textOf(namespace),
    name: actions.textOf(name),
    ...(stem && { versions: goString(`^${regexFor(stem)}-[0-9a-f]{8}$`) }),
    phase: goString(stage?.phase ?? ''),
    release: '.Release',
  });
  const hook = marked(subject, {
    'helm.sh/hook': stage ? EVENTS[stage.phase] : '',
    ...(stage && { 'helm.sh/hook-weight': String(stage.weight) }),
  });
  // Helm would delete a successor for the object that it replaces.
  const kept = subject.protect ? '' : `{{- if eq $role "successor" }}\n    ${POLICY}: keep\n{{- end }}\n`;
  const text = yamlOf(hook, actions).replace(HOOK_LINES, (_lines, key = '', planned: string) => {
    const lines = stage ? planned + kept : `    {{ ${actions.call('replacesHook', '.')} }}\n`;
    return `{{- if ne $role "object" }}\n${key}${lines}{{- end }}\n`;
  });
  return `{{- $role := ${actions.call('jobRole', operands)} }}\n{{- if $role }}\n${text}{{ end -}}\n`;
}

/** What the bundle counts on and the chart does not hold, such as a Secret that `import` left out, may be the release's. */
function existingTemplate(held: readonly Subject[], scope: Scope, actions: Actions): string {
  const written = new Set(held);
  const omitted = scope.subjects.flatMap((subject) => (written.has(subject) ? [] : subject.id));
  // A lookup that is forbidden fails the upgrade, so look only where the chart has objects, and beside the release.
  const places = new Set(scope.subjects.map(({ id, namespaced }) => namespaced && id.namespace));
  const documents = [...scope.existing, ...omitted].flatMap(({ kind, group, name, namespace }: ObjectId) => {
    const info = scope.catalog.kind(kind, group);
    const place = info.scope !== 'cluster' && namespace;
    const apiVersion = info.versions[0]?.apiVersion;
    const isNear = place === undefined || places.has(place) || (kind === 'Namespace' && places.has(name));
    if (!info.builtIn || !apiVersion || (!isNear && !place)) return [];
    const operands = dict({
      apiVersion: goString(apiVersion),
      kind: goString(kind),
      namespace: place === undefined ? '.Release.Namespace' : goString(place || ''),
      name: actions.textOf(name),
      release: '.Release',
    });
    const document = `{{- with ${actions.call('letGo', operands)} }}\n---\n{{ . }}\n{{- end }}\n`;
    return isNear ? document : `{{- if eq .Release.Namespace ${goString(String(place))} }}\n${document}{{- end }}\n`;
  });
  return documents.length === 0 ? '' : `{{- if .Release.IsUpgrade }}\n${documents.join('')}{{ end -}}\n`;
}
