/**
 * A template literal can only give a string, so an input stands in text as a marker that holds its name. The marker
 * needs no registry to be read, and survives `JSON.stringify` and `encodeURIComponent`. Copies of core exchange it, so
 * its form never changes.
 */
export interface Marker {
  /** `'derived'` is a value that one compile has worked out from inputs, such as a hash. */
  readonly of: 'input' | 'derived';
  readonly name: string;
}

const START = 'kubeloom.';
const MARKER = /kubeloom\.(input|derived)\(([^()]*)\)/;

export function markerText({ of, name }: Marker): string {
  return `${START}${of}(${name})`;
}

export function hasMarker(text: string): boolean {
  return text.length > START.length && text.includes(START) && MARKER.test(text);
}

/** The literal text and the markers of a string, in order. */
export function splitMarkers(text: string): (string | Marker)[] {
  const pieces = text.split(MARKER);
  return pieces.flatMap((piece, index): (string | Marker)[] => {
    if (index % 3 === 1) return [{ of: piece as Marker['of'], name: pieces[index + 1] ?? '' }];
    return index % 3 === 0 && piece !== '' ? [piece] : [];
  });
}
