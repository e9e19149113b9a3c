// What cannot be seen, or would end a line or reorder one: controls, format characters, lone surrogates, separators.
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const SHORT_ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

function escaped(character: string): string {
  return SHORT_ESCAPES[character] ?? `\\u{${character.codePointAt(0)?.toString(16)}}`;
}

export function quoted(text: string): string {
  return `'${text.replace(/[\\']/g, '\\$&').replace(UNSEEN, escaped)}'`;
}

export function hasLines(text: string): boolean {
  return text.trim().includes('\n');
}

/** A template literal whose lines stand at the margin, as they do in the text. */
export function template(text: string): string {
  const body = text
    .replace(/\\|`|\$(?=\{)/g, '\\$&')
    .replace(UNSEEN, (character) => (character === '\n' || character === '\t' ? character : escaped(character)))
    // Editors trim the ends of lines.
    .replace(/[ \t](?=\n)/g, (blank) => (blank === ' ' ? '\\x20' : '\\t'));
  return `\`\\\n${body}\``;
}

export function propertyKey(key: string): string {
  // Only as a computed key does this one make a property, and not set the prototype.
  if (key === '__proto__') return `[${quoted(key)}]`;
  return /^[A-Za-z_$][\w$]*$/.test(key) ? key : quoted(key);
}

/** Line comments, wrapped at `width`. Nothing in the text can end one. */
export function comment(text: string, width: number): string {
  const lines = text.replace(UNSEEN, escaped).match(new RegExp(`\\S(.{0,${width - 5}}\\S)?(?=\\s|$)|\\S+`, 'g')) ?? [];
  return lines.map((line) => `// ${line}\n`).join('');
}
