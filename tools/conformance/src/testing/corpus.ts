import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { corpusFolder, type Json } from '@kubeloom/lab';
import { parseAllDocuments, type Tags } from 'yaml';

// kubectl reads YAML 1.1, less its timestamps.
const withoutTimestamps = (tags: Tags): Tags =>
  tags.filter((tag) => !(tag as { tag: string }).tag.endsWith(':timestamp'));

export function corpusFiles(): string[] {
  return readdirSync(corpusFolder()).filter((file) => file.endsWith('.yaml'));
}

/** The objects of one corpus file, with those inside a list such as `RoleList` taken out of it. */
export function corpusObjects(file: string): Json[] {
  const text = readFileSync(join(corpusFolder(), file), 'utf8');
  return parseAllDocuments(text, { version: '1.1', customTags: withoutTimestamps })
    .map((document) => document.toJS())
    .flatMap((object) => (object?.kind.endsWith('List') ? object.items : (object ?? [])));
}
