import { TerraformLocal, type IResolveContext } from 'cdktf';
import type { Construct } from 'constructs';
import { foreign, isCall, isLate, nodesIn, rewriter, type Expr, type Value } from '@kubeloom/core/internal';
import {
  Hcl,
  interpolate,
  portableTemplate,
  printInline,
  quoteText,
  type Place,
  type Writer,
} from '@kubeloom/terraform/internal';
import { deferred } from './deferred';
import { partsOfToken } from './tokens';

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

const isItem = (value: unknown): boolean => isLate(value) && value.is === 'item';

type Print = (hcl: Hcl, value: Value) => string;

/** Writes late values as cdktf's tokens. */
export class StackWriter implements Writer {
  readonly escape = escape;
  private locals = 0;

  /** A local value must be there before the synth. */
  private readonly withLocals = rewriter(
    (leaf) => leaf,
    (result) =>
      isCall(result, 'shared') && !nodesIn(result).some(isItem)
        ? this.local(result.args[0], (hcl, text) => hcl.text(text))
        : result,
  );

  /** @param namespace - The token that was given as the namespace, if one was. */
  constructor(
    private readonly scope: Construct,
    private readonly namespace?: Expr,
  ) {}

  private hclIn(context: IResolveContext): Hcl {
    const { namespace } = this;
    return new Hcl({ namespace, token: (token, mayBeCollection) => partsOfToken(token, context, mayBeCollection) });
  }

  write(value: Value, place: Place, print: (hcl: Hcl, value: Value) => unknown): unknown {
    const given = this.withLocals(value);
    const token = deferred((context) => {
      const written = print(this.hclIn(context), given);
      return typeof written === 'string' ? written : interpolate(printInline(written));
    });
    // The provider's classes expect text in an argument.
    return place === 'manifest' ? token : token.toString();
  }

  /** A string token for an expression that can be written only during the synth. */
  expression(value: Value, print: Print): string {
    const given = this.withLocals(value);
    return deferred((context) => {
      const isBare = context.suppressBraces;
      const code = print(this.hclIn(context), given);
      return isBare ? code : interpolate(code);
    }).toString();
  }

  local(value: Value, print: Print): Expr {
    const local = new TerraformLocal(this.scope, `config.text.${this.locals++}`, this.expression(value, print));
    return foreign(local.asString, 'string');
  }

  identify(value: Value): string {
    if (!isLate(value)) return String(value);
    if (value.is === 'release' && this.namespace) return this.identify(this.namespace);
    if (value.is !== 'call') return String(value.is === 'foreign' ? value.token : value);
    const args = (value.args as readonly Value[]).map((each) => this.identify(each));
    return value.fn === 'text' ? args.join('') : `${value.fn}(${args.join()})`;
  }

  readonly tokenFor = (tree: Value): unknown => {
    if (!isLate(tree)) return tree;
    if (tree.is === 'foreign') return tree.token;
    if (tree.is === 'release' && this.namespace) return this.tokenFor(this.namespace);
    // It stands for the items or entries of its source.
    if (isCall(tree, 'spread')) return this.tokenFor(tree.args[0]);
    if (isCall(tree, 'text') && tree.args.length > 1) return tree.args.map(this.tokenFor).join('');
    return this.expression(tree, (hcl, value) => hcl.expression(value));
  };
}
