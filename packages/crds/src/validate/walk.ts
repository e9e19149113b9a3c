import type { Inspection, Pointer, DefinitionFinding } from '@kubeloom/core/internal';

/** A place in one object. The path is a stack, so a sound object costs no pointers. */
export class Walk {
  readonly problems: DefinitionFinding[] = [];
  /** Whether something was passed over that might have been a problem. */
  isUnsure = false;

  /** @param isNested - Whether core has checked nothing here, as within `allOf` and its kin. */
  constructor(
    readonly inspection: Pick<Inspection, 'show'>,
    readonly kind: string,
    readonly path: Pointer[number][] = [],
    readonly isNested = false,
  ) {}

  /** The name of the field that the walk is in, passing over list indexes. */
  get field(): string {
    return this.path.findLast((step) => typeof step === 'string') ?? `The ${this.kind}`;
  }

  show(value: unknown): string {
    return this.inspection.show(value, this.path);
  }

  /** The start of a message, such as `port is 0`. */
  opening(value: unknown): string {
    return `${this.field} ${typeof this.path.at(-1) === 'number' ? 'contains' : 'is'} ${this.show(value)}`;
  }

  report(code: DefinitionFinding['code'], message: string, fix: string, ...steps: Pointer): void {
    this.problems.push({ code, message, fix, pointer: [...this.path, ...steps] });
  }

  /** A walk from the same place whose problems are kept apart. */
  nested(): Walk {
    return new Walk(this.inspection, this.kind, this.path, true);
  }
}

/** The fix for what cannot be checked here. */
export const ASK_THE_SERVER = 'Try the object with kubectl apply --dry-run=server.';

const LONGEST_QUOTED = 200;

/** Text from a definition, on one line. */
export function oneLine(text: string, longest = LONGEST_QUOTED): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return line.length > longest ? `${line.slice(0, longest)}...` : line;
}
