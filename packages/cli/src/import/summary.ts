import type { Diagnostic } from '@kubeloom/core';
import { kindSchema, secrecy, titleOf } from '@kubeloom/core/internal';
import { placeOf } from '../input/manifests';
import { printable } from '../terminal/printable';
import { count } from '../terminal/words';
import type { Input } from './read/entries';
import type { Entry, Form } from './read/entry';
import { NO_INTENT } from './read/forms';

const MOST_ERRORS_SHOWN = 10;
const TOTALS: readonly (readonly [string, ...Form['is'][]])[] = [
  ['as intents', 'intent', 'companion'],
  ['with a patch', 'patched'],
  ['raw', 'raw'],
  ['as existing', 'existing'],
];
const PARTLY_PLACED =
  'Only some objects name a namespace. Give the others theirs with --namespace, so that they can refer to each other.';

const UNTYPED = 'To import custom resources as typed functions, give their CustomResourceDefinitions with --crds.';

const isUntyped = ({ form, object }: Entry): boolean =>
  form === NO_INTENT && secrecy.isCustom(object) && !kindSchema(object.apiVersion, object.kind);

const about = ({ id, source }: Entry, text: string): string => `${titleOf(id)} (${placeOf(source)}) ${text}.`;

/** The totals, then whatever is not a plain intent, with where it came from and why. */
export function summarize(
  { entries, replaced, namespace, isPartlyPlaced }: Input,
  notes: readonly string[],
  errors: readonly Diagnostic[],
): string[] {
  const totals = TOTALS.flatMap(([words, ...forms]) => {
    const { length } = entries.filter(({ form }) => forms.includes(form.is));
    return length > 0 ? `${length.toLocaleString('en')} ${words}` : [];
  });
  const unseen = errors.length - MOST_ERRORS_SHOWN;
  return [
    `Imported ${count(entries.length, 'object')}: ${totals.join(', ') || 'all were left out'}.`,
    ...notes,
    ...entries.flatMap((entry) => entry.notes.map((note) => about(entry, note))),
    ...entries.filter(({ form }) => form !== NO_INTENT).flatMap(formNote),
    ...entries.filter(({ form }) => form === NO_INTENT).flatMap(formNote),
    ...(entries.some(isUntyped) ? [UNTYPED] : []),
    ...entries.flatMap((entry) => scopeNote(entry, namespace)),
    ...(isPartlyPlaced ? [PARTLY_PLACED] : []),
    ...replaced.map((entry) => about(entry, 'appears again later in the input, and only the last copy is kept')),
    ...errors.slice(0, MOST_ERRORS_SHOWN).map(errorNote),
    ...(unseen > 0 ? [`The input has ${count(unseen, 'more error')}. Run kubeloom check on it to see all.`] : []),
  ].map(printable);
}

function formNote(entry: Entry): string[] {
  const { form } = entry;
  switch (form.is) {
    case 'patched':
      return [about(entry, `has a patch: the intent cannot express ${form.fields.join(', ')} exactly`)];
    case 'raw':
      return [about(entry, `is raw${entry.restartOnChange ? ', and so has no restartOnChange' : ''}: ${form.reason}`)];
    case 'existing':
      return [about(entry, 'is existing: the bundle does not render it. --include-secrets would write out its values')];
    default:
      return [];
  }
}

function scopeNote(entry: Entry, namespace: string | undefined): string[] {
  if (entry.assumedScope === 'cluster') {
    return [about(entry, "is assumed to be cluster-wide, from its kind's name. If it is not, remove its scope")];
  }
  if (entry.assumedScope === undefined || namespace === undefined) return [];
  return [
    about(entry, `is assumed to be in the namespace ${namespace}. If it is cluster-wide, give it scope: 'cluster'`),
  ];
}

function errorNote({ object = 'the bundle', path, code, message }: Diagnostic): string {
  return `The input has an error, which the module keeps: ${[object, path].filter(Boolean).join(' ')}: ${message} (${code})`;
}
