// A template literal can only give a string, so a tree stands in text as a marker until the props are frozen.

export interface Marked {
  readonly tree: object;
  /** The name of its input, for the message about a marker that was cut short. */
  readonly label: string;
  /**
   * - `text`: for a program's template literal.
   * - `json`: for `JSON.stringify`, so the quotes around it are not the user's.
   * - `bare`: for a rule or a `KindInfo`, which may search the text around it for punctuation.
   */
  readonly form: 'text' | 'json' | 'bare';
}

interface FoundMarker extends Marked {
  readonly text: string;
  /** The part of it that no encoding changes, and where that is. */
  readonly number: string;
  readonly at: number;
}

interface Registry {
  /** It is random, so that no text from a file can pass for a marker. */
  readonly word: string;
  readonly marked: Marked[];
  readonly texts: Readonly<Record<Marked['form'], WeakMap<object, string>>>;
}

const REGISTRY = Symbol.for('kubeloom.markers');
const registry = ((globalThis as { [REGISTRY]?: Registry })[REGISTRY] ??= {
  word: `kubeloom${Math.random().toString(16).slice(2, 14).padEnd(12, '0')}`,
  marked: [],
  texts: { text: new WeakMap(), json: new WeakMap(), bare: new WeakMap() },
});

/** A control character for a program's own use. `btoa` takes it. */
const EDGE = '\x91';
/** What functions on text escape, replace or split at. Whatever was done to a marker shows here. */
const PROBE = ['', ...'"\'\\/.:-_,$<aZ', ''].join(EDGE);
const TRACE = new RegExp(`${EDGE}[ -~]?${EDGE}|${registry.word}`, 'i');
const NUMBER = new RegExp(`${registry.word}n(\\d+)`, 'gi');

const textOf = ({ label, form }: Marked, index: number): string =>
  `${EDGE}${EDGE}${form === 'bare' ? '' : label + PROBE}${registry.word}n${index}${EDGE}${EDGE}`;

export function markerOf(marked: Marked): string {
  const texts = registry.texts[marked.form];
  const text = texts.get(marked.tree) ?? textOf(marked, registry.marked.push(marked) - 1);
  texts.set(marked.tree, text);
  return text;
}

/** Until the first is made, no text needs a search. */
export const anyMarkers = (): boolean => registry.marked.length > 0;

/** Whether text has a marker, or what is left of one. */
export const hasMarker = (text: string): boolean => anyMarkers() && TRACE.test(text);

/** The markers whose number a text still has, each as it was made. */
export function markersIn(text: string): FoundMarker[] {
  return [...text.matchAll(NUMBER)].flatMap(({ 0: number, 1: digits, index: at }) => {
    const marked = registry.marked[Number(digits)];
    return marked ? { ...marked, text: textOf(marked, Number(digits)), number, at } : [];
  });
}

/** The label of a marker that has lost its end, if what is left of it fits only one. */
export function labelIn(text: string): string | undefined {
  const start = new RegExp(`${EDGE}{2}([\\w.-]*)(${EDGE})?`).exec(text);
  const fits = (label: string): boolean => (start?.[2] ? label === start[1] : label.startsWith(start?.[1] ?? ''));
  const labels = new Set(registry.marked.map(({ label }) => label).filter(fits));
  return labels.size === 1 ? [...labels][0] : undefined;
}
