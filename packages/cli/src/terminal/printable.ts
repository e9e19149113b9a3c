/** Controls, line separators, and the marks that reorder text. */
const UNSAFE = /[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]|\p{Cs}/gu;

/** One line that a terminal can only show: whatever it might act on is spelled as a JSON escape. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) =>
    character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Indented JSON that is safe on a terminal too. `JSON.stringify` leaves the controls from U+007F on as they are. */
export function printableJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2).replace(UNSAFE, (character) => (character === '\n' ? character : printable(character)))}\n`;
}
