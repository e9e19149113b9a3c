import { hashParts, sha256 } from '../values/hash';
import type { LateMatch, LateValues } from '../values/late';
import { holdsInput, isInput } from './input';
import { markerText, splitMarkers, type Marker } from './markers';
import type { InputDefinition, InputValue, ValuePart } from './types';
import { valueText } from './values';

/** A value that is worked out from others, of which at least one depends on an input. */
type Derived =
  | { readonly is: 'namespace'; readonly of: readonly [] }
  | { readonly is: 'base64'; readonly of: readonly [unknown] }
  | { readonly is: 'sha256'; readonly of: readonly unknown[]; readonly prefix: string; readonly length: number }
  | ({ readonly is: 'match'; readonly of: readonly [unknown] } & LateMatch);

/**
 * Values by input name, and the namespace under `OPEN_NAMESPACE`. Each is literal, or a late value of the toolchain.
 * An input with none stays open.
 */
export type Values = ReadonlyMap<string, unknown>;

const NAMESPACE = 'namespace';

/** Stands for the namespace that is chosen at deploy time. */
export const OPEN_NAMESPACE = markerText({ of: 'derived', name: NAMESPACE });

/**
 * The values of one compile that depend on inputs. Every output makes its objects with the inputs open, and only then
 * fills them in or translates them, so all outputs hash the same text.
 */
export class Expressions {
  private readonly derived = new Map<string, Derived>([[NAMESPACE, { is: 'namespace', of: [] }]]);

  /** The toolchain's late values, with inputs as one more kind of them. */
  readonly late: LateValues;

  constructor(
    private readonly definitionOf: (name: string) => InputDefinition | undefined,
    private readonly toolchain: LateValues,
  ) {
    this.late = {
      ...toolchain,
      isLate: (value) => holdsInput(value) || toolchain.isLate(value),
      text: (value) => (holdsInput(value) ? String(value) : toolchain.text(value)),
      base64: (value) =>
        holdsInput(value) ? this.derive({ is: 'base64', of: [String(value)] }) : toolchain.base64(value),
      hash: (parts, format) =>
        parts.some(holdsInput) ? this.derive({ is: 'sha256', of: parts, ...format }) : toolchain.hash(parts, format),
      join: (parts) => (parts.some(holdsInput) ? undefined : toolchain.join?.(parts)),
      // What a toolchain's own late value gives is in stored configurations, and stays as it was.
      match: (value, match) =>
        holdsInput(value) && (toolchain.match || !toolchain.isLate(value))
          ? this.derive({ is: 'match', of: [String(value)], ...match })
          : undefined,
    };
  }

  /** The marker is named by its content, so that it is equal wherever the value is, in any compile. */
  private derive(derived: Derived): string {
    const isPlain = derived.of.every((part) => typeof part === 'string' || isInput(part));
    const name = isPlain ? sha256(JSON.stringify(derived), 16) : String(this.derived.size);
    this.derived.set(name, derived);
    return markerText({ of: 'derived', name });
  }

  private derivedAt({ of, name }: Marker): Derived | undefined {
    return of === 'derived' ? this.derived.get(name) : undefined;
  }

  /** The inputs that a value depends on. With `readable`, only those whose value can be read back from it. */
  namesIn(value: unknown, readable = false): string[] {
    if (!holdsInput(value)) return [];
    return splitMarkers(String(value)).flatMap((piece) => {
      if (typeof piece === 'string') return [];
      const derived = this.derivedAt(piece);
      if (!derived) return piece.name;
      return readable && derived.is !== 'base64' ? [] : derived.of.flatMap((part) => this.namesIn(part, readable));
    });
  }

  /** A value with `values` in the place of its inputs. An input that stands alone keeps its type. */
  fill(value: unknown, values: Values): unknown {
    if (!holdsInput(value)) return value;
    if (isInput(value)) return values.get(value.name) ?? value;
    const pieces = splitMarkers(String(value)).map((piece) =>
      typeof piece === 'string' ? piece : (this.textOf(piece, values) ?? markerText(piece)),
    );
    // A toolchain's late value need not be a string.
    return pieces.length === 1 ? pieces[0] : pieces.join('');
  }

  private textOf(marker: Marker, values: Values): unknown {
    const derived = this.derivedAt(marker);
    if (derived) return this.evaluate(derived, values);
    const value = values.get(marker.name);
    if (value === undefined) return undefined;
    return this.toolchain.isLate(value) ? this.toolchain.text(value) : valueText(value as InputValue);
  }

  private evaluate(derived: Derived, values: Values): unknown {
    const parts = derived.of.map((part) => (holdsInput(part) ? this.fill(String(part), values) : part));
    const [first] = parts;
    const late = parts.some(holdsInput) ? this.late : this.toolchain;
    switch (derived.is) {
      case 'namespace':
        return values.get(OPEN_NAMESPACE);
      case 'sha256':
        return hashParts(parts, derived.prefix, derived.length, late);
      case 'base64':
        return late.isLate(first) ? late.base64(first) : Buffer.from(String(first)).toString('base64');
      case 'match': {
        const { pattern, then, otherwise } = derived;
        if (late.isLate(first)) return late.match?.(first, { pattern, then, otherwise });
        return new RegExp(pattern).test(String(first)) ? then : otherwise;
      }
    }
  }

  /** What `values` come to when joined. No two neighbours are both literal text, and no literal text is empty. */
  partsOf(...values: readonly unknown[]): ValuePart[] {
    const parts: ValuePart[] = [];
    const pieces = values.flatMap((value) => splitMarkers(String(value)));
    for (const part of pieces.flatMap((piece) => (typeof piece === 'string' ? piece : this.partsAt(piece)))) {
      const last = parts.at(-1);
      if (typeof part === 'string' && typeof last === 'string') parts[parts.length - 1] = last + part;
      else if (part !== '') parts.push(part);
    }
    return parts;
  }

  private partsAt(marker: Marker): ValuePart[] {
    const derived = this.derivedAt(marker);
    if (!derived) {
      const input = this.definitionOf(marker.name);
      return [input ? { is: 'input', input } : markerText(marker)];
    }
    if (derived.is === 'namespace') return [{ is: 'namespace' }];
    const of = this.partsOf(...derived.of);
    return derived.is === 'sha256'
      ? [derived.prefix, { is: 'sha256', of, length: derived.length }]
      : [{ ...derived, of }];
  }
}
