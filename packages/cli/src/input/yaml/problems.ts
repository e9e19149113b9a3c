import { MAX_DEPTH } from '../limits';

/** Why a document cannot be read, and what to do about it. */
export interface Problem {
  readonly cause: string;
  readonly fix: string;
}

export const TEMPLATE: Problem = {
  cause: 'This is an unrendered template, such as a Helm chart has, and not yet YAML.',
  fix: 'Render it first, as in `helm template CHART | kubeloom check -`. If the `{{` is meant as text, quote the value.',
};

export const TOO_DEEP: Problem = {
  cause: `Values are nested more than ${MAX_DEPTH} deep, which is the limit.`,
  fix: 'Flatten them, and see that no alias stands inside its own anchor.',
};

export const NOT_UTF8: Problem = {
  cause:
    'The file is not UTF-8 text. It may be UTF-16, which `>` writes in Windows PowerShell, or a Windows code page.',
  fix: 'Save it as UTF-8.',
};

const QUOTE = 'Quote the value if it is text.';

// The parser's own words for aliases and tags repeat the text, which may be a password that lacks its quotes.
const BY_REASON: readonly [RegExp, Problem][] = [
  [/^tab char/, { cause: 'A tab indents this line, and YAML allows only spaces.', fix: 'Indent it with spaces.' }],
  [
    /^duplicated mapping key/,
    {
      cause: 'This is a duplicate key: its map already has it.',
      fix: 'Remove one of the two. If a new object starts here, put `---` before it.',
    },
  ],
  [/^nesting exceeded/, TOO_DEEP],
  [/^null byte/, NOT_UTF8],
  [
    /alias/,
    { cause: 'An alias (`*`) names no anchor before it in its document.', fix: `Define the anchor first. ${QUOTE}` },
  ],
  [/\btag\b/i, { cause: 'A tag (`!`) is unknown, or does not fit its value.', fix: `Remove the tag. ${QUOTE}` }],
  [
    /non-printable|valid JSON character/,
    {
      cause: 'A value that ends here holds a control character.',
      fix: 'Remove it, or write it as an escape such as "\\e" in double quotes.',
    },
  ],
];

export function syntaxProblem(reason: string): Problem {
  return (
    BY_REASON.find(([pattern]) => pattern.test(reason))?.[1] ?? {
      cause: `This is not valid YAML or JSON: ${reason}.`,
      fix: 'Look at the indentation, quotes and brackets here and on the line before.',
    }
  );
}

const HELM_VALUE = /\{\{[^\n]{0,200}?(\.(Values|Release|Chart)\b|\b(include|template) ")/;
const UNQUOTED_ACTION = /\{\{(?<=(^[ -]*|: +)\{\{)/m;

/** Where the template action is that broke a document at `offset`. Text such as an alert's `{{ $value }}` is none. */
export function templateOffset(text: string, offset: number): number | undefined {
  const lineStart = text.lastIndexOf('\n', offset - 1) + 1;
  const lineEnd = text.indexOf('\n', offset);
  const upToLine = text.slice(0, lineEnd < 0 ? undefined : lineEnd);
  if (!upToLine.includes('{{')) return undefined;
  const from = HELM_VALUE.test(text) ? 0 : text.lastIndexOf('\n', lineStart - 2) + 1;
  const found = upToLine.slice(from).search(UNQUOTED_ACTION);
  if (found >= 0) return from + found;
  const inLine = upToLine.slice(lineStart).search(HELM_VALUE);
  return inLine < 0 ? undefined : lineStart + inLine;
}
