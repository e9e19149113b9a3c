import { completed, isDnsLabel, isQualifiedName, isSubdomain } from '@kubeloom/core/internal';
import { formatOf, type Format } from '../../formats';
import { optional, Tagged } from '../values/value';
import type { Overloads } from './overloads';

type Named = Tagged<Pick<Format, 'what' | 'test'>>;

const NAMES: readonly (readonly [string, string, Format['test']])[] = [
  ['dns1123Label', 'a lower-case DNS label', isDnsLabel],
  ['dns1123Subdomain', 'a lower-case DNS name', isSubdomain],
  ['dns1035Label', 'a lower-case DNS label that starts with a letter', (text) => isDnsLabel(text) && !/^\d/.test(text)],
];

const isLabelValue = (text: string): boolean => text === '' || (isQualifiedName(text) && !text.includes('/'));

const FORMATS = new Map<string, Named>();
const add = (name: string, format: Named['value']): unknown => FORMATS.set(name, new Tagged('format', format));

for (const [name, what, test] of NAMES) {
  add(name, { what, test });
  add(`${name}Prefix`, { what: `the start of ${what}`, test: (text) => test(completed(text)) });
}
add('qualifiedName', { what: 'a name with an optional prefix such as "example.com/"', test: isQualifiedName });
add('labelValue', { what: 'a valid label value', test: isLabelValue });
for (const name of ['uri', 'uuid', 'byte', 'date', 'datetime']) add(name, formatOf(name) as Format);

export const formats: Overloads = {
  'format.named(string)': (name: string) => optional(FORMATS.get(name)),
  'format.validate(string)': ({ value: format }: Named, text: string) =>
    optional(format.test(text) ? undefined : [`must be ${format.what}`]),
  ...Object.fromEntries(Array.from(FORMATS, ([name, format]) => [`format.${name}()`, () => format])),
};
