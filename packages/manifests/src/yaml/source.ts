import type { FilePosition } from '../report/error';

/** A file's text, with `\n` for every line ending. */
export class Source {
  readonly text: string;
  private starts: number[] | undefined;

  constructor(
    readonly file: string,
    text: string,
  ) {
    // Files that were joined with `cat` have a byte order mark at the start of each.
    this.text = text.replace(/\r\n?/g, '\n').replace(/(?<=^|\n)\uFEFF/g, '');
  }

  position(offset: number): FilePosition {
    const starts = this.lineStarts();
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return { file: this.file, line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  }

  line(number: number): string {
    const starts = this.lineStarts();
    return this.text.slice(starts[number - 1] ?? this.text.length, (starts[number] ?? Infinity) - 1);
  }

  private lineStarts(): number[] {
    if (this.starts) return this.starts;
    const starts = [0];
    for (let at = this.text.indexOf('\n'); at >= 0; at = this.text.indexOf('\n', at + 1)) starts.push(at + 1);
    return (this.starts = starts);
  }
}
