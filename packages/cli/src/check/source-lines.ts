import { readFileSync } from 'node:fs';
import { asData, asList } from '@kubeloom/core/internal';
import type { CompiledInput, Located } from '../input/compiled';
import { Source } from '../input/source';
import type { Document } from '../input/yaml/documents';
import { HIDDEN, isSecret, secretValues } from '../secrets';
import { excerpt } from '../terminal/excerpt';

const KEY_FIRST = /^[ -]*["']?[\w./-]+["']?:(?=\s|$)/;
const HAS_ANCHOR = /[\s[{,]&[\w-]/;
const WRITES_SECRET = /\bsecret\s*\(|stringData|\bSecret\b/;
/** Shorter values, such as `1`, would be found in every line. */
const SHORTEST_SOUGHT = 4;

/** The source lines of one input's diagnostics, cut short or left out wherever one might show a Secret's value. */
export class SourceLines {
  private readonly modules = new Map<string, Source | undefined>();
  private readonly moduleLines = new Map<string, string | undefined>();
  private readonly guarded = new Map<Document, (line: number) => boolean>();
  private secrets: string[] | undefined;

  constructor(private readonly input: CompiledInput) {}

  excerptOf({ diagnostic: { file, line, column = 1, object }, manifest }: Located): string[] {
    if (file === undefined || line === undefined) return [];
    const document = manifest?.origin?.document;
    const text = document
      ? this.manifestLine(document, line, column)
      : this.moduleLine(file, line, object?.startsWith('Secret/') ?? false);
    return text ? excerpt(text, line, Math.min(column, text.length)) : [];
  }

  private manifestLine(document: Document, line: number, column: number): string | undefined {
    const text = document.source.line(line);
    if (!this.guarded.has(document)) this.guarded.set(document, guardedLines(document));
    if (!this.guarded.get(document)?.(line)) return text;
    // Only a key that the parser found here is a key: a line of a value may look like one.
    const key = KEY_FIRST.exec(text)?.[0];
    if (key === undefined || text.search(/[^ -]/) !== column - 1) return undefined;
    return key.length < text.trimEnd().length ? `${key} ${HIDDEN}` : key;
  }

  private moduleLine(file: string, line: number, isAboutSecret: boolean): string | undefined {
    const key = `${isAboutSecret}:${line}:${file}`;
    if (this.moduleLines.has(key)) return this.moduleLines.get(key);
    const whole = this.module(file)?.line(line) ?? '';
    const text = isAboutSecret || WRITES_SECRET.test(whole) ? whole.replace(/([{,]).*\S/, `$1 ${HIDDEN}`) : whole;
    this.secrets ??= [...new Set(this.input.build.objects.filter(isSecret).flatMap(secretValues).flatMap(spellings))];
    const shown = this.secrets.some((secret) => text.includes(secret)) ? undefined : text;
    this.moduleLines.set(key, shown);
    return shown;
  }

  private module(file: string): Source | undefined {
    if (!this.modules.has(file)) {
      try {
        this.modules.set(file, new Source(file, readFileSync(file, 'utf8')));
      } catch {
        // A source map may name a file that was not shipped.
        this.modules.set(file, undefined);
      }
    }
    return this.modules.get(file);
  }
}

/** The parts of a value that stand in a string literal as they are, whatever is escaped around them. */
function spellings(value: string): string[] {
  return value.split(/[\p{Cc}\\'"`]/u).filter(({ length }) => length >= SHORTEST_SOUGHT);
}

function holdsSecret(value: unknown): boolean {
  const object = asData(value);
  return isSecret(object) || object.kind === 'SecretList' || asList(object.items).some(holdsSecret);
}

/** Tells the lines of a document on which a Secret's value may stand. */
function guardedLines(document: Document): (line: number) => boolean {
  const { kind, items } = asData(document.value);
  if (!holdsSecret(document.value)) return () => false;
  // Through an anchor, a Secret's value may be written in another object of the list.
  if (kind !== 'List' || HAS_ANCHOR.test(document.text)) return () => true;
  const lines = new Set<number>();
  asList(items).forEach((item, index) => {
    if (!holdsSecret(item)) return;
    const [first, last] = document.lineRange(['items', index]);
    for (let line = first; line <= last; line++) lines.add(line);
  });
  return (line) => lines.has(line);
}
