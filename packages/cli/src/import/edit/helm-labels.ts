import { asData, isData, podTemplatePointer, titleOf, valueAt, type Data, type Pointer } from '@kubeloom/core/internal';
import { count, someOf } from '../../terminal/words';
import type { Entry } from '../read/entry';
import { withoutKeys } from '../../input/keys';

/** `release` and `app.kubernetes.io/instance` are not among them: they name the application, whoever installs it. */
const HELM_LABELS = ['helm.sh/chart', 'app.kubernetes.io/managed-by', 'heritage', 'chart'];
const HELM_ANNOTATIONS = ['meta.helm.sh/release-name', 'meta.helm.sh/release-namespace'];

function helmLabelsIn(labels: Data): string[] {
  const saysHelm = (key: string): boolean => labels[key] === 'Helm' || labels[key] === 'Tiller';
  const [chart, managedBy, heritage] = HELM_LABELS as [string, string, string];
  const isOwn = (key: string): boolean =>
    key === chart || (key === 'chart' ? saysHelm(heritage) || saysHelm(managedBy) : saysHelm(key));
  return HELM_LABELS.filter((key) => key in labels && isOwn(key));
}

/** Tells whether anything in the input selects or reads a label. Custom kinds count too, so it goes by shape. */
function labelUses(entries: readonly Entry[]): (key: string, labels: Data) => boolean {
  const selectors: Data[] = [];
  const named = new Set<string>();
  const mentions = HELM_LABELS.map((key) => [key, new RegExp(`(^|[,'=])${key}($|!?=|')`)] as const);

  function visit(value: unknown, field: string): void {
    if (typeof value === 'string') for (const [key, mention] of mentions) if (mention.test(value)) named.add(key);
    if (Array.isArray(value)) for (const item of value) visit(item, field);
    if (!isData(value) || field === 'labels') return;
    if (HELM_LABELS.some((key) => typeof value[key] === 'string')) selectors.push(value);
    for (const [key, inner] of Object.entries(value)) visit(inner, key);
  }
  for (const { object } of entries) visit(object, '');

  const selects = (selector: Data, labels: Data): boolean =>
    Object.entries(selector).every(([key, value]) => labels[key] === value);
  return (key, labels) => named.has(key) || selectors.some((selector) => key in selector && selects(selector, labels));
}

/** Removes the marks that Helm left, but for labels that something selects. Gives lines for the summary. */
export function dropHelmLabels(entries: readonly Entry[]): string[] {
  const isUsed = labelUses(entries);
  const kept = new Set<string>();
  const changed: Entry[] = [];
  const changedPods: string[] = [];

  function dropAt(entry: Entry, owner: Pointer): boolean {
    const pointer = [...owner, 'metadata', 'labels'];
    const labels = asData(valueAt(entry.object, pointer));
    const [used, unused] = [true, false].map((is) => helmLabelsIn(labels).filter((key) => isUsed(key, labels) === is));
    for (const key of used ?? []) kept.add(key);
    entry.object = withoutKeys(entry.object, pointer, unused ?? []);
    return Boolean(unused?.length);
  }

  for (const entry of entries.filter(({ form }) => form.is !== 'existing')) {
    const { id, object } = entry;
    dropAt(entry, []);
    entry.object = withoutKeys(entry.object, ['metadata', 'annotations'], HELM_ANNOTATIONS);
    // The server refuses a change to a Job's pod template, or to a claim template.
    const template = id.kind === 'Job' ? undefined : podTemplatePointer(object);
    if (template && dropAt(entry, template)) changedPods.push(titleOf(id));
    dropAt(entry, ['spec', 'jobTemplate']);
    if (entry.object !== object) changed.push(entry);
  }
  return [
    `Dropped Helm's labels from ${count(changed.length, 'object')}.`,
    ...(changedPods.length > 0 ? [`That changes the pod template of ${someOf(changedPods)}: pods restart once.`] : []),
    ...(kept.size > 0 ? [`Kept ${[...kept].join(', ')} where something selects or reads it.`] : []),
  ];
}
