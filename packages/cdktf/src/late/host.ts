import { interpolate, portableTemplate, quoteText, type Host, type Place } from '@kubeloom/terraform/internal';
import { deferred, deferredExpression } from './deferred';
import { isCollectionMarker, isLate, literalRuns, partsOf } from './tokens';

/** cdktf throws on this number, its placeholder for the values of a map token. */
const NUMBER_PLACEHOLDER = -123456789;

/** cdktf takes this key as the sign of a construct. */
const CONSTRUCT_KEY = '_children';

function escape(literal: string | number, place: Place): string | undefined {
  if (typeof literal === 'number') return literal === NUMBER_PLACEHOLDER ? interpolate(String(literal)) : undefined;
  if (place === 'manifest') return undefined;
  if (place === 'argument') return portableTemplate(literal);
  if (literal === CONSTRUCT_KEY) return interpolate(quoteText(literal));
  if (place === 'manifestKey') return undefined;
  // cdktf's HCL writer leaves a key unquoted when it looks like a name, even where HCL reads it otherwise.
  return /^(?:for$|-)/.test(literal) ? interpolate(quoteText(literal)) : portableTemplate(literal);
}

/** cdktf's tokens, as the late values of a plan. */
export const cdktfHost: Host = {
  isLate,
  isCollectionMarker,
  literalRuns,
  escape,
  expression: (write) => deferredExpression((context) => write((values) => partsOf(values, context))),
  template(write, place) {
    const token = deferred((context) => write((values) => partsOf(values, context)));
    // The provider's classes expect text in an argument.
    return place === 'manifest' ? token : token.toString();
  },
};
