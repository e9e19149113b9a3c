import { dump, FAILSAFE_SCHEMA, Type } from 'js-yaml';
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

/** YAML with one document for each object, which kubectl reads back unchanged. */
export function toYaml(objects: readonly object[]): string {
  return objects.map((object) => dump(object, { schema, lineWidth: -1, noRefs: true, quotingType: '"' })).join('---\n');
}
