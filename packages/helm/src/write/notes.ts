import {
  alteredInput,
  inputNamesIn,
  isCall,
  isLate,
  joined,
  nodesIn,
  partsOf,
  RELEASE_INPUT,
  remainsIn,
  rewriter,
  show,
  type Scope,
  type Value,
} from '@kubeloom/core/internal';
import { bare, type Actions } from './actions';
import type { Report } from './codes';
import { startOf } from './templates';

/** `NOTES.txt`. Helm renders it as a template, so the user's own braces are escaped. */
export function notesFile(notes: Value, scope: Scope, actions: Actions, report: Report): string {
  const faults = faultsOf(notes, scope);
  for (const fault of faults) report('helm/invalid-option', { ...fault, locked: true });

  function written(text: Value): string {
    const parts = partsOf(joined([text])).map((part) => {
      if (!isLate(part)) return String(part).replace(/\{\{+|\{$/g, '{{ "$&" }}');
      if (!isCall(part, 'when')) return `{{ ${bare(actions.textOf(part))} }}`;
      const [test, then, otherwise] = part.args;
      const rest = written(otherwise);
      return `{{ if ${bare(actions.test(test))} }}${written(then)}${rest && `{{ else }}${rest}`}{{ end }}`;
    });
    return parts.join('');
  }
  return faults.length > 0
    ? ''
    : startOf(scope, actions)(notes) + written(rewriter((leaf) => leaf)(notes)).replace(/[^\n]$/, '$&\n');
}

function faultsOf(notes: Value, { inputs }: Scope): { message: string; fix: string }[] {
  const nodes = nodesIn(notes);
  const altered = nodes.flatMap((each) => (typeof each === 'string' && remainsIn(each)) || []).map(alteredInput);
  const refused = inputNamesIn(notes).flatMap((name) => {
    if (name === RELEASE_INPUT) return [];
    const input = inputs.find((each) => each.name === name);
    const holds = `The option notes holds the input ${show(name)}`;
    if (!input) return { message: `${holds}, which is not in the bundle's \`inputs\`.`, fix: 'List it there.' };
    if (input.sensitive)
      return {
        message: `${holds}, which is sensitive, and Helm prints the notes.`,
        fix: 'Give the `kubectl get secret` command that reads it.',
      };
    return nodes.some((each) => isCall(each, 'map') && inputNamesIn(each).includes(name))
      ? {
          message: `${holds} through a \`.map()\`, which cannot run at deploy time.`,
          fix: 'Give the input a `oneOf`, or use `when` and the functions of `text`.',
        }
      : [];
  });
  return [...altered, ...refused];
}
