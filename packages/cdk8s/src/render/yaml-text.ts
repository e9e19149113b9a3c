import { Yaml } from 'cdk8s';

// cdk8s writes YAML with a library that does not agree with kubectl's on every string.

/** Left raw even between quotes, where kubectl refuses them or takes them for line breaks. */
const UNWRITABLE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/;

/** A number to kubectl, once underscores are removed. */
const NUMBER = /^[-+]?(0[xX][\da-fA-F]+|0[oO][0-7]+|0[bB][-+]?[01]+|(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?)$/;
const MAY_BE_NUMBER = /^[-+.\d][\d_.a-fA-FoOxX+-]*$/;
const PLAINLY_QUOTED = /^\d+$/;

/** Text of several lines becomes a block, whose indentation kubectl misjudges when it opens with blank space. */
const AWKWARD_BLOCK = /^\s[^]*\n|^\n/;

export function unwritableCharacter(text: string): string | undefined {
  const code = UNWRITABLE.exec(text)?.[0].charCodeAt(0);
  return code === undefined ? undefined : `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Whether cdk8s would write this in a way that kubectl reads as something else, such as `0o755` with no quotes. */
export function isMisread(text: string): boolean {
  if (AWKWARD_BLOCK.test(text)) return true;
  if (!MAY_BE_NUMBER.test(text) || PLAINLY_QUOTED.test(text) || !NUMBER.test(text.replaceAll('_', ''))) return false;
  return !Yaml.stringify(text).startsWith('"');
}

/** A string that the `yaml` package takes for one of its own nodes, and so writes in the style that the node names. */
function quotedNode(text: string): unknown {
  const node = { [Symbol.for('yaml.node.type')]: Symbol.for('yaml.scalar'), type: 'QUOTE_DOUBLE', value: text };
  // Strings have a method called `anchor`, which is also the name of a node's field.
  return Object.assign(Object(text), node, { anchor: undefined });
}

let quotesHold: boolean | undefined;

/** cdk8s has no public way to ask for quotes, so this one is tried before it is relied on. */
function doubleQuoted(text: string, where: string): unknown {
  quotesHold ??= Yaml.stringify({ mode: quotedNode('0o755') }).trim() === 'mode: "0o755"';
  if (quotesHold) return quotedNode(text);
  throw new Error(
    `${where}: this version of cdk8s cannot be made to quote a string that kubectl would misread. ` +
      'Use the cdk8s version that @kubeloom/cdk8s was released with, or update @kubeloom/cdk8s.',
  );
}

/** Has each string that would be misread written between quotes. It changes `json` in place. */
export function keepTextAsText(json: object, where: string): void {
  const holder = json as Record<string, unknown>;
  for (const key of Object.keys(holder)) {
    const value = holder[key];
    if (typeof value === 'object' && value !== null) keepTextAsText(value, where);
    if (typeof value !== 'string') continue;
    // Literal text was checked with the bundle; this is for what a Lazy or a resolver has only now given.
    const character = unwritableCharacter(value);
    if (character)
      throw new Error(
        `${where}: cdk8s cannot write ${character} in "${key}". Put the text in a Secret, or in \`binaryData\`.`,
      );
    if (isMisread(value)) holder[key] = doubleQuoted(value, where);
  }
}
