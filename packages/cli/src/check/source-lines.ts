import { readFileSync } from 'node:fs';
import { secrecy, secretTextsOf } from '@kubeloom/core/internal';
import { Source, writtenAt } from '@kubeloom/manifests/internal';
import type { CompiledInput, Located } from '../input/compiled';
import { MODULE_FILE } from '../input/core';
import { excerpt } from '../terminal/excerpt';

/** An input's own values count too: one that is malformed has not said whether it is sensitive. */
const WRITES_SECRET = /\bsecret\s*\(|stringData|\bSecret\b|\b(default|oneOf)\s*:/;
/** Shorter values, such as `1`, would be found in every line. */
const SHORTEST_SOUGHT = 4;

/** The source lines of one input's diagnostics, cut short or left out wherever one might show a Secret's value. */
export class SourceLines {
  private readonly modules = new Map<string, Source | undefined>();
  private readonly moduleLines = new Map<string, string | undefined>();
  private secrets: string[] | undefined;

  constructor(private readonly input: CompiledInput) {}

  excerptOf({ diagnostic: { file, line, column = 1, object, pointer = [] }, manifest }: Located): string[] {
    if (file === undefined || line === undefined || this.input.valueFiles?.includes(file)) return [];
    const text = manifest
      ? manifest.sourceLine(writtenAt(manifest.object, pointer))
      : this.moduleLine(file, line, /^secrets?[/.]/i.test(object ?? ''));
    return text ? excerpt(text, line, Math.min(column, text.length)) : [];
  }

  private moduleLine(file: string, line: number, isAboutSecret: boolean): string | undefined {
    // An included manifest or template has its values bare, with no brace to hide them from.
    if (isAboutSecret && !MODULE_FILE.test(file)) return undefined;
    const key = `${isAboutSecret}:${line}:${file}`;
    if (this.moduleLines.has(key)) return this.moduleLines.get(key);
    const whole = this.module(file)?.line(line) ?? '';
    const text =
      isAboutSecret || WRITES_SECRET.test(whole) ? whole.replace(/([{,]).*\S/, `$1 ${secrecy.HIDDEN}`) : whole;
    this.secrets ??= [...new Set(secretTextsOf(this.input.build.scope).flatMap(spellings))];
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
