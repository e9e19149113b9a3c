import { dump, FAILSAFE_SCHEMA, Type } from 'js-yaml';
import { laidOut, type Quoting } from './layout';
import { plainScalar } from './schema';

/** Text that other YAML readers take for a time, a merge key or a default value, though kubectl does not. */
const SPECIAL_ELSEWHERE = /^(\d{4}-\d\d?-\d\d?([Tt ].*)?|<<|=|)$/;

/** Its one type has the writer quote all text that would be read as anything else, and leave other scalars bare. */
const schema = FAILSAFE_SCHEMA.extend({
  implicit: [
    new Type('tag:kubeloom:plain', {
      kind: 'scalar',
      resolve: (text: string) => plainScalar(text) !== text || SPECIAL_ELSEWHERE.test(text),
      predicate: (value: unknown) => value === null || typeof value === 'number' || typeof value === 'boolean',
      represent: (value: unknown) => String(value),
    }),
  ],
});

/** Nearly all text in a manifest. It needs no quotes, unless it is a word such as `no`. */
const SIMPLE = /^[A-Za-z_/][\w./-]{0,200}(?:[ :][\w./-]{1,200}){0,3}$/;
/** Such as `100m`, `128Mi` or `25%`. */
const AMOUNT = /^[1-9]\d*(?:[A-Za-z]{1,2}|%)$/;
const isSimple = (text: string): boolean => (SIMPLE.test(text) || AMOUNT.test(text)) && plainScalar(text) === text;

/** The library decides how to quote. It is several times slower than `laidOut` at the rest, so it gets nothing else. */
function dumped(value: unknown, indent: string): string {
  // Kustomize garbles a block that starts with white space.
  const forceQuotes = typeof value === 'string' && /^\s/.test(value);
  const text = dump(value, { schema, lineWidth: -1, quotingType: '"', forceQuotes }).slice(0, -1);
  return text.replace(/\n(?=[^\n])/g, `\n${indent}`);
}

const QUOTING: Quoting = {
  key: (key, indent) => (isSimple(key) ? `${key}:` : dumped({ [key]: 0 }, indent).slice(0, -' 0'.length)),
  scalar(value, indent) {
    if (typeof value === 'string') return isSimple(value) ? value : dumped(value, indent);
    return typeof value === 'number' || typeof value === 'boolean' || value == null ? String(value ?? null) : undefined;
  },
};

/** YAML with one document for each object of plain JSON data, which kubectl reads back unchanged. */
export function toYaml(objects: readonly object[]): string {
  return objects.map((object) => laidOut(object, QUOTING)).join('---\n');
}
