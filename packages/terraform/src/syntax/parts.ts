import type { TypeName } from '@kubeloom/core/adapter';
import { partsTemplate, quoteTemplate, type Part } from './template';

/** The same parts, with neighbouring text joined and empty text gone. */
export function joinParts(given: readonly Part[]): Part[] {
  const parts: Part[] = [];
  for (const part of given) {
    const last = parts.at(-1);
    if (typeof part === 'string' && typeof last === 'string') parts[parts.length - 1] = last + part;
    else if (part !== '') parts.push(part);
  }
  return parts;
}

/** The expression that the parts are, when they are nothing else. */
export function soleExpression(parts: readonly Part[]): string | undefined {
  const [first] = parts;
  return parts.length === 1 && typeof first === 'object' ? first.expression : undefined;
}

/** One expression for the joined parts. */
export function partsExpression(parts: readonly Part[]): string {
  return soleExpression(parts) ?? quoteTemplate(partsTemplate(parts));
}

const CONVERSIONS: Partial<Record<string, string>> = { string: 'tostring', number: 'tonumber', boolean: 'tobool' };

/** The expression as a scalar of this type. For any other type it stays as it is. */
export function converted(expression: string, type: TypeName): string {
  const isText = /^(?:tostring|substr|base64encode)\(/.test(expression);
  const conversion = type && CONVERSIONS[type];
  return !conversion || (type === 'string' && isText) ? expression : `${conversion}(${expression})`;
}
