import { inputNamesIn, isCollection, isLate, isName, isScalar, nodesIn, valueText } from '../expressions';
import type { CallExpr, Value } from '../expressions';

/** Stand in a value's text for a sensitive input, and for anything else that is chosen at deploy time. */
const SENSITIVE = '\0';
const OPEN = '\x01';

const INPUT = `[${SENSITIVE}${OPEN}]`;
const WORD = `[\\w.${OPEN}${SENSITIVE}-]`;
const HOST = `${WORD}+(?::(?:\\d{1,5}|${INPUT}))?`;
const HOSTS = `${HOST}(?:,${HOST})*`;
const SETTING = `\\w+=(?:${INPUT}|true|false|disable|allow|prefer|require|verify-ca|verify-full)`;

/** `postgres://app:${password}@db:5432/shop?sslmode=require`: the place of the password is taken. */
const URL_WITH_PASSWORD = `[a-z][a-z0-9+.:-]*://${WORD}*:${SENSITIVE}(?:@${HOSTS}(?:/${WORD}*)?(?:\\?${SETTING}(?:&${SETTING})*)?)?`;

/** `token=`, `"token": "` or `Authorization: Bearer `, with an input or such a URL as all of its value. */
const ENTRY = new RegExp(
  `(?<=^|[\\n{,;&])\\s*(?:(?:export )?["']?[\\w.-]+["']?[ \\t]*[=:][ \\t]*["']?)?(?:(?:Bearer|Basic) )?(?:${URL_WITH_PASSWORD}|${INPUT})`,
  'g',
);

const SEPARATORS = new RegExp(`^(?:${INPUT}|[\\s{}"',;:&@/])*$`);

/**
 * Whether the literal text of a Secret's value only frames its inputs. Nothing tells a password from other text, so
 * just the forms that leave no room for one pass.
 */
export function isOnlyFrame(text: string): boolean {
  return SEPARATORS.test(text.replace(ENTRY, ''));
}

/** The literal text that writing a tree would spell out, in pieces, with a stand-in for each input. */
export function framesOf(tree: Value, isSensitive: (name: string) => boolean): string[] {
  const others: string[] = [];
  function frameOf(value: Value): string {
    if (!isLate(value) && !isCollection(value)) return valueText(value);
    if (!isLate(value))
      return Object.values(value)
        .map((inner) => frameOf(inner as Value))
        .join();
    if (value.is !== 'call') return value.is === 'input' && isSensitive(value.name) ? SENSITIVE : OPEN;
    if (isName(value)) return OPEN;
    if (value.fn === 'text') return value.args.map(frameOf).join('');
    if (value.fn === 'merge' || value.fn === 'trimSuffix') others.push(frameOf(value.args[1]));
    if (value.fn === 'each') others.push(frameOf(value.args[2]));
    if (value.fn !== 'when') return value.fn === 'json' ? `"${frameOf(value.args[0])}"` : unquoted(value);
    const [test, ...branches] = value.args;
    // What a secret is compared with may be the secret.
    const compared = inputNamesIn(test).some(isSensitive) ? nodesIn(test).filter(isScalar) : [];
    others.push(...[...branches, ...compared].map(frameOf));
    return OPEN;
  }
  function unquoted({ fn, args: [text] }: CallExpr): string {
    return fn === 'unquoted' ? frameOf(text).slice(1, -1) : frameOf(text);
  }
  return [frameOf(tree), ...others];
}
