// What cannot be seen, or would end a line or reorder one: controls, format characters, lone surrogates, separators.
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;
// An editor reads `@deprecated` as a tag, and the compiler acts on `@ts-ignore` and on `@internal` even inside a word.
const TAG = /(?<!\w)@|@(?=internal)/g;

export const WIDTH = 120;

const visible = (text: string): string => text.replace(UNSEEN, (each) => `\\u{${each.codePointAt(0)?.toString(16)}}`);

export function stringLiteral(text: string): string {
  return `'${visible(text.replace(/['\\]/g, '\\$&'))}'`;
}

/** An expression that gives JSON text with the same meaning, on the same lines. */
export function jsonLiteral(json: string): string {
  const escaped = (text: string): string =>
    text === '\n' ? text : text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `String.raw\`${json.replace(UNSEEN, escaped).replace(/`|\$(?=\{)/g, escaped)}\``;
}

export function propertyName(name: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : stringLiteral(name);
}

/** The lines of a TSDoc comment that says `text` and nothing else. None for no text. */
export function docComment(text: string | undefined, indent = ''): string[] {
  if (!text?.trim()) return [];
  const room = WIDTH - `${indent}/**  */`.length;
  const lines = text
    .trim()
    .split(LINE_BREAK)
    .map((line) => visible(line.replaceAll('\t', '  ').trimEnd()).replaceAll('*/', '*\\/').replace(TAG, '&#64;'))
    .flatMap((line) => wrapped(line, room));
  if (lines.length === 1) return [`${indent}/** ${lines[0]} */`];
  return [`${indent}/**`, ...lines.map((line) => `${indent} * ${line}`.trimEnd()), `${indent} */`];
}

function wrapped(line: string, room: number): string[] {
  const [first = '', ...words] = line.split(' ');
  const lines: string[] = [];
  let current = first;
  for (const word of words) {
    if (current.trim() === '' || current.length + word.length < room) current += ` ${word}`;
    else {
      lines.push(current);
      current = word;
    }
  }
  return [...lines, current];
}

/** `httpRoute` and `http-route` are both `HttpRoute`. Empty when the text has no letter or digit. */
export function pascalCase(text: string): string {
  return (text.match(/[A-Za-z0-9]+/g) ?? []).map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}

/** `HTTPRoute` is `httpRoute`, and `BackendTLSPolicy` is `backendTLSPolicy`. */
export function camelCase(text: string): string {
  return pascalCase(text).replace(/^[A-Z]+(?![a-z])|^[A-Z]/, (start) => start.toLowerCase());
}
