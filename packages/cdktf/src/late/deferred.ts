import { Token, type IResolvable, type IResolveContext } from 'cdktf';

/** A token like cdktf's `Lazy`, without the stack trace that makes each of those slow to create. */
export function deferred(resolve: (context: IResolveContext) => unknown): IResolvable {
  return new Deferred(resolve);
}

// A class, because cdktf descends into plain objects before it asks whether they are tokens.
class Deferred implements IResolvable {
  readonly creationStack: string[] = [];

  constructor(readonly resolve: (context: IResolveContext) => unknown) {}

  toString(): string {
    return Token.asString(this);
  }
}

/** A token whose value cdktf takes as it is, where it would search a token's result for more tokens, leaf by leaf. */
export function deferredTree(produce: (context: IResolveContext) => unknown): IResolvable {
  return deferred((context) => context.registerPostProcessor({ postProcess: () => produce(context) }));
}
