import { isDeepStrictEqual } from 'node:util';
import { asData, valueAt, type Data } from '@kubeloom/core/internal';

/** One object before and after, each without the server's defaults. Fields go by dotted paths. */
export class Update {
  constructor(
    readonly before: Data,
    readonly after: Data,
  ) {}

  old(path: string): unknown {
    return valueAt(this.before, path.split('.'));
  }

  new(path: string): unknown {
    return valueAt(this.after, path.split('.'));
  }

  changes(path: string): boolean {
    return !isDeepStrictEqual(this.old(path), this.new(path));
  }

  /** The paths of the fields of a struct that change, but for those named. */
  changesIn(path: string, except: readonly string[] = []): string[] {
    const keys = new Set([this.old(path), this.new(path)].flatMap((struct) => Object.keys(asData(struct))));
    return [...keys]
      .filter((key) => !except.includes(key))
      .map((key) => `${path}.${key}`)
      .filter((field) => this.changes(field));
  }
}
