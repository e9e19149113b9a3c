import { addTo } from '../values/group-by';
import { closest, didYouMean } from './wording';

/** Up to this many words are simply compared. */
const FEW = 32;
/** How often a long list is compared in full, for a word that is more than one edit from all. */
const MOST_SCANS = 8;
const LONGEST_INDEXED = 253;

/** The word, and each way to leave one letter out. Two words that are one edit apart share one of these. */
function stems(word: string): Set<string> {
  const lower = word.slice(0, LONGEST_INDEXED).toLowerCase();
  return new Set([lower, ...Array.from(lower, (_, index) => lower.slice(0, index) + lower.slice(index + 1))]);
}

/** `closest`, for many lookups in one list, which would be quadratic if each compared every word. */
export class Speller {
  private index: Map<string, string[]> | undefined;
  private set: ReadonlySet<string> | undefined;
  private scans = 0;

  constructor(readonly words: readonly string[]) {}

  has(word: string): boolean {
    return (this.set ??= new Set(this.words)).has(word);
  }

  closest(word: string, mostEdits?: number): string | undefined {
    if (this.words.length <= FEW || this.scans++ < MOST_SCANS) return closest(word, this.words, mostEdits);
    if (!this.index) {
      this.index = new Map();
      for (const each of this.words) for (const stem of stems(each)) addTo(this.index, stem, each);
    }
    const near = [...stems(word)].flatMap((stem) => this.index?.get(stem)?.slice(0, 2) ?? []);
    return closest(word, near, mostEdits);
  }

  didYouMean(word: string): string {
    const meant = this.closest(word);
    return meant === undefined ? '' : didYouMean(word, [meant]);
  }
}
