// Reads a template of ours as one object: every optional part is there, a loop has one turn, and an action is its own text.
import { asData, cached, sha256, type FileReader, type Files } from '@kubeloom/core/internal';
import { readWithSource } from '@kubeloom/manifests/internal';
import { isOfBundle } from './helpers';

const OBJECT_FILE = /^(?:templates|crds)\/.+_(.+)\.yaml$/;
/** A line that is only an action. One that starts with a quote only escapes the user's own braces. */
const CONTROL = /^( *)\{\{(?:- | (?!"))(.*)/;
const BLOCK_START = /^(?:if|with|range) /;
/** What is rendered only for some live object, inside the object itself. */
const FOR_LIVE = /^(?:with lookup|if eq \$role) /;
/** A test of the cluster, or of the release's history, and not of the values. */
const OF_CLUSTER = /\$role|lookup |\.Release\.IsUpgrade|\.takesNamespace"/;
/** An action is a whole value. */
const VALUE = /(?<=: |- )\{\{ [^"].*\}\}$/;
const ESCAPED_BRACES = /\{\{ "(\{+)" \}\}/g;
const DEFINITION = /^\{\{- define "(.*)" -\}\}\n([^]*?)\n\{\{- end -\}\}\n(?=\n|$(?![^]))/gm;

const isOpen = (text: string): boolean => text.startsWith('{{');

/** Gives a function that adds to each name of a long text a hash of its code, so that a change there shows in the field. */
function hasher(files: Files): (code: string) => string {
  const definitions = [...(files['templates/_helpers.tpl'] ?? '').matchAll(DEFINITION)];
  const bodies = new Map(definitions.flatMap(([, name = '', body = '']) => (isOfBundle(name) ? [[name, body]] : [])));
  const hashes = new Map<string, string>();
  return function hashed(code: string): string {
    return code.replace(/(?<=include ")[^"]*(?=")/g, (name) => {
      const body = bodies.get(name);
      // A template that someone has edited may call itself.
      if (bodies.delete(name)) cached(hashes, name, () => sha256(hashed(String(body)), 8));
      return hashes.has(name) ? `${name}#${hashes.get(name)}` : name;
    });
  };
}

/** YAML, or an action that writes a list or a map at its indentation. */
type Line = string | { readonly indent: string; readonly code: string };

interface Block {
  readonly head: string;
  /** Its place among the conditions, if it is one. */
  readonly condition: string[] | undefined;
  isSkipped: boolean;
}

/** A template as YAML, and its tests of the values, each with its first line and its other branches. */
function flattened(template: string): { yaml: string; conditions: string[] } {
  const lines: Line[] = [];
  const conditions: string[][] = [];
  const blocks: Block[] = [];
  let before: string | undefined;
  for (const line of template.split('\n')) {
    const [, indent = '', action] = CONTROL.exec(line) ?? [];
    const code = action?.replace(/ -?\}\}$/, '');
    const block = blocks.at(-1);
    const isAlone = BLOCK_START.test(before ?? '');
    before = code;
    const skipped = blocks.find(({ isSkipped }) => isSkipped);
    if (code === 'end') blocks.pop();
    else if (code && BLOCK_START.test(code)) {
      const condition = skipped || OF_CLUSTER.test(code) ? undefined : [code];
      if (condition) conditions.push(condition);
      blocks.push({ head: code, condition, isSkipped: FOR_LIVE.test(code) });
      skipped?.condition?.push(code);
    } else if (skipped || (block && code?.startsWith('else'))) {
      (skipped ?? block)?.condition?.push(code ?? line.trim());
      if (!skipped && block) block.isSkipped = true;
    } else if (code === undefined || / \| nindent \d+$/.test(code)) {
      for (const { condition } of blocks)
        if (condition?.length === 1) condition.push(line.trim().replace(/:.*|^\{\{.*/, ''));
      const dot = blocks.findLast(({ head }) => head.startsWith('with '))?.head.slice('with '.length);
      const named = (text: string): string =>
        text.replace(/(?<=(?:include "[^"]*"|toJson) )\.(?= |$)/, () => String(dot));
      if (code) lines.push({ indent, code: named(code) });
      // What stands in for a list or a map that has nothing else.
      else if (!isAlone || !/^ *(?:\{\}|\[\])$/.test(line))
        lines.push(line.replace(VALUE, (value) => JSON.stringify(named(value))).replace(ESCAPED_BRACES, '$1'));
    }
  }
  const yaml = lines.map((line, index) => (typeof line === 'string' ? line : spreadLine(line, index, lines)));
  return { yaml: yaml.join('\n'), conditions: conditions.map((words) => words.filter(Boolean).join(' | ')) };
}

/** Such an action as a whole value, an item or an entry, by what its neighbours are. */
function spreadLine({ indent, code }: Exclude<Line, string>, index: number, lines: readonly Line[]): string {
  const text = JSON.stringify(`{{ ${code.replace(/ \| nindent \d+$/, '')} }}`);
  const neighbours = [-1, 1].flatMap((step) => {
    const found: string[] = [];
    for (let at = index + step; at in lines; at += step) {
      const line = lines[at] as Line;
      const own = typeof line === 'string' ? line : `${line.indent}- `;
      // The first field of an item stands beside its dash.
      if (step < 0 && own.slice(0, indent.length).endsWith('- ')) return [...found, 'field'];
      if (own !== '' && !own.startsWith(indent)) break;
      if (/^\S/.test(own.slice(indent.length))) found.push(own.slice(indent.length));
    }
    return found;
  });
  if (neighbours.length === 0) return indent + text;
  return neighbours.every((line) => /^-( |$)/.test(line)) ? `${indent}- ${text}` : `${indent}${text}: ""`;
}

export const chartReader: FileReader = {
  isOpen,
  read(files, known) {
    const skipped = new Set(known.map(({ file }) => file));
    const unread = Object.entries(files).filter(([file]) => OBJECT_FILE.test(file) && !skipped.has(file));
    const hashed = unread.length > 0 ? hasher(files) : String;
    return unread.flatMap(([file, text]) => {
      const { yaml, conditions } = file.startsWith('crds/') ? { yaml: text, conditions: [] } : flattened(hashed(text));
      return readWithSource({ file, content: yaml }).map(({ object }) => {
        if (isOpen(String(object.metadata.namespace))) delete asData(object.metadata).namespace;
        // An object goes by its declared name, whatever the release calls it. The hash of a Job's tells that it runs again.
        if (isOpen(String(object.metadata.name)) && object.kind !== 'Job') {
          conditions.unshift(`name: ${object.metadata.name}`);
          asData(object.metadata).name = OBJECT_FILE.exec(file)?.[1];
        }
        return { object: conditions.length > 0 ? { ...object, templateConditions: conditions } : object, file };
      });
    });
  },
};
