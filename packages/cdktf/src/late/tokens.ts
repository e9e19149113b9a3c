import type { InputType } from '@kubeloom/core';
import { foreign, isData, joined, type Data, type Expr } from '@kubeloom/core/internal';
import { interpolate, joinParts, partsExpression, quoteTemplate, type Part } from '@kubeloom/terraform/internal';
import { Token, Tokenization, type IResolvable, type IResolveContext } from 'cdktf';

// cdktf's own helpers do not see a number token that has been joined into a string.
const SCALAR_TOKEN = /(\$\{TfToken\[[\w:.-]+\]\}|-\d\.\d+e\+298)/;
const COLLECTION_TOKEN = /[#&]\{TfToken\[/;

/** Number tokens, and the item of a number list token, are all far below this. */
const LEAST_REAL_NUMBER = -1e280;

function tokenIn(text: string): IResolvable | undefined {
  return text.startsWith('$') ? Tokenization.reverseString(text).firstToken : Tokenization.reverseNumber(Number(text));
}

/** The item of a list token or the key of a map token, which mean nothing outside their list or map. */
export function isCollectionMarker(value: unknown): boolean {
  if (typeof value === 'string') return COLLECTION_TOKEN.test(value);
  return (
    typeof value === 'number' && value < LEAST_REAL_NUMBER && Tokenization.reverseNumberList([value]) !== undefined
  );
}

function isMapToken(value: unknown): value is Data {
  if (!isData(value)) return false;
  for (const key in value) return key.startsWith('&{TfToken[') && Object.keys(value).length === 1;
  return false;
}

/** Asked of every leaf of every object, so it turns most away without cdktf's token lookup. */
function isToken(value: unknown): boolean {
  if (typeof value === 'string') {
    if (value.includes('{TfToken[')) return true;
    return (
      value.includes('e+298') && value.split(SCALAR_TOKEN).some((piece, index) => index % 2 === 1 && tokenIn(piece))
    );
  }
  if (typeof value === 'number')
    return value < LEAST_REAL_NUMBER && (Token.isUnresolved(value) || isCollectionMarker(value));
  if (Array.isArray(value)) return value.length === 1 && isCollectionMarker(value[0]);
  return Tokenization.isResolvable(value) || isMapToken(value);
}

/** Whether cdktf would find a token anywhere in a value. */
export function holdsToken(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(holdsToken);
  if (typeof value !== 'object' || value === null) return isToken(value);
  // What is not plain data is for cdktf to resolve or refuse.
  return isToken(value) || !isData(value) || Object.entries(value).some(holdsToken);
}

/** The tree of a token, or of text with tokens in it. A piece of a list or map token hides all of that text. */
export function readToken(value: unknown): Expr | undefined {
  if (!isToken(value)) return undefined;
  if (typeof value === 'object')
    return foreign(value, Array.isArray(value) ? 'list' : isMapToken(value) ? 'map' : undefined);
  if (typeof value !== 'string' || isCollectionMarker(value)) return foreign(value, typeof value as InputType);
  const parts = value.split(SCALAR_TOKEN).map((piece, index) => (index % 2 === 1 ? foreign(piece, 'string') : piece));
  return joined(parts) as Expr;
}

function resolveToken(token: IResolvable, context: IResolveContext, suppressBraces: boolean): unknown {
  const before = context.suppressBraces;
  context.suppressBraces = suppressBraces;
  const resolved: unknown = context.resolve(token);
  context.suppressBraces = before;
  return resolved;
}

function tokenParts(token: IResolvable, context: IResolveContext, mayBeCollection = false): Part[] {
  // What a Lazy produces is a value like any that the user writes: its text stays text.
  if ('addPostProcessor' in token) return partsOfToken(token.resolve(context), context, mayBeCollection);

  // References, calls and operators drop their braces when asked, which tells them from a token that wraps a value.
  const bare = resolveToken(token, context, true);
  if (typeof bare !== 'string') return partsOfToken(bare, context, mayBeCollection);
  const braced = resolveToken(token, context, false);
  const isExpression = braced === interpolate(bare) || bare === `"${String(braced)}"`;
  return [{ expression: isExpression ? bare : quoteTemplate(String(braced)) }];
}

/** The token that a number, a list or a map stands for. */
function tokenOf(value: unknown): unknown {
  if (typeof value === 'number') return Tokenization.reverseNumber(value);
  if (isMapToken(value)) return Tokenization.reverseMap(value);
  if (!Array.isArray(value) || !isToken(value)) return value;
  return typeof value[0] === 'string' ? Tokenization.reverseList(value) : Tokenization.reverseNumberList(value);
}

/** The expression for a list or a map that a `Lazy` has produced. */
function collectionExpression(collection: object, context: IResolveContext): string {
  const expression = (value: unknown): string => partsExpression(joinParts(partsOfToken(value, context, true)));
  if (Array.isArray(collection)) return `[${collection.map(expression).join(', ')}]`;
  return `{${Object.entries(collection)
    .map(([key, value]) => `(${expression(key)}) = ${expression(value)}`)
    .join(', ')}}`;
}

/** The text and the expressions that a token comes to. */
export function partsOfToken(value: unknown, context: IResolveContext, mayBeCollection = false): Part[] {
  if (typeof value === 'string') {
    return value.split(SCALAR_TOKEN).flatMap((piece, index) => {
      const token = index % 2 === 1 ? tokenIn(piece) : undefined;
      return token ? tokenParts(token, context, mayBeCollection) : [piece];
    });
  }
  const token = tokenOf(value);
  if (Tokenization.isResolvable(token)) return tokenParts(token, context, mayBeCollection);
  if (typeof value !== 'object' || value === null) return [{ expression: String(value ?? null) }];
  if (mayBeCollection) return [{ expression: collectionExpression(value, context) }];
  throw new Error('A late value produced a list or a map, where its field takes a string, a number or a boolean');
}
