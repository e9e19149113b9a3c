import { asData, type FileReader } from '@kubeloom/core/internal';
import { readWithSource } from '@kubeloom/manifests/internal';

const OBJECT_FILE = /^(?:templates|crds)\/.+_.+\.yaml$/;
const CONTROL_LINE = /^ *\{\{(?:-| [^"]).*\n/gm;
/** What is rendered only for some live object, inside the object itself. */
const FOR_LIVE = /^\{\{- (?:with lookup|if eq \$role) .*\n.*\n/gm;
/** The start of an item whose first field may be left out, and the map of which every field is. */
const OPTIONAL = /(?<=-) \{\{- if .*|^ *\{\}\n(?= *\{\{- end)/gm;
/** An action is a whole value. One that starts with a quote only escapes the user's own braces. */
const VALUE = /(?<=: |- )\{\{ [^"].*\}\}$/gm;
const ESCAPED_BRACES = /\{\{ "(\{+)" \}\}/g;

const isOpen = (text: string): boolean => text.startsWith('{{');

/** A template of ours as YAML, with the text of each action as its value. */
function asYaml(template: string): string {
  return template
    .replace(FOR_LIVE, '')
    .replace(OPTIONAL, '')
    .replace(CONTROL_LINE, '')
    .replace(VALUE, (action) => JSON.stringify(action))
    .replace(ESCAPED_BRACES, '$1');
}

export const chartReader: FileReader = {
  isOpen,
  read(files, known) {
    const skipped = new Set(known.map(({ file }) => file));
    const unread = Object.entries(files).filter(([file]) => OBJECT_FILE.test(file) && !skipped.has(file));
    return unread
      .flatMap(([file, text]) => readWithSource({ file, content: file.startsWith('crds/') ? text : asYaml(text) }))
      .map(({ object, file }) => {
        if (isOpen(String(object.metadata.namespace))) delete asData(object.metadata).namespace;
        return { object, file };
      });
  },
};
