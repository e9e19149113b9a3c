import type { Data } from '@kubeloom/core/internal';
import { camelCase } from '../code/names';
import { entriesOf, isObjectLiteral, mapFields, use, type Code, type Variable } from '../code/nodes';

const LABEL_FIELDS = ['labels', 'selector', 'matchLabels', 'podSelector'];
const NAMING_LABELS = ['app.kubernetes.io/component', 'component', 'app.kubernetes.io/name', 'app'];

/** A single label is no longer than a name for it would be. */
function isLabelSet(field: string, code: Code): code is Data {
  const labels = entriesOf(code);
  const isWorthAName = field === 'commonLabels' || (LABEL_FIELDS.includes(field) && labels.length > 1);
  return isWorthAName && isObjectLiteral(code) && labels.every(([, value]) => typeof value === 'string');
}

function imageName(image: string): string {
  return camelCase(image.replace(/.*\//, '').replace(/[:@].*/, ''), 'image');
}

function labelSetName(field: string, labels: Data): string {
  if (field === 'commonLabels') return field;
  const stem = NAMING_LABELS.map((key) => labels[key]).find(Boolean) ?? 'shared';
  return camelCase(String(stem), field === 'labels' ? 'labels' : 'selector');
}

/** Gives a function that moves each image and set of labels into a variable, which is declared if it is used twice. */
export function repeatSharer(): (code: Code) => Code {
  const variables = new Map<string, Variable>();

  function shared(value: Code, key: unknown, name: string): Code {
    const variable = variables.get(JSON.stringify(key)) ?? { names: [name], inlines: name !== 'commonLabels', value };
    variables.set(JSON.stringify(key), variable);
    return use(variable);
  }

  return (code) =>
    mapFields(code, (field, value) => {
      if (field === 'image' && typeof value === 'string') return shared(value, value, imageName(value));
      if (!isLabelSet(field, value)) return undefined;
      const labels = entriesOf(value).sort(([a], [b]) => (a < b ? -1 : 1));
      return shared(value, labels, labelSetName(field, value));
    });
}
