// CEL as Kubernetes sets it up for admission, where the object has no type.
import { cached, isData, type Pointer } from '@kubeloom/core/internal';
import { compile } from './compile';
import { messageFrom, type Program } from './program';
import { parse } from './syntax/parse';
import { attempt, Failure, Meter, STEPS_PER_RULE, type Place } from './values/failure';
import { stemOf } from './values/stems';
import { Unknown } from './values/unknown';
import { untyped } from './values/untyped';
import { known, Mapping, type Item, type Value } from './values/value';

/** What an expression can read. Any part may be an `Unknown`. */
export interface Activation {
  readonly object: unknown;
  readonly oldObject: unknown;
  readonly request: unknown;
  readonly params: unknown;
  readonly namespaceObject: unknown;
}

export interface NamedExpression {
  readonly name: string;
  readonly expression: string;
}

/** What an expression comes to. `pointer` is the field of the object on which that rests. */
export type Outcome =
  | { readonly is: 'true' }
  | { readonly is: 'other'; readonly pointer: Pointer }
  | { readonly is: 'error' | 'unknown'; readonly pointer: Pointer; readonly why: string };

const TRUE: Outcome = { is: 'true' };
const ROOT: Place = { step: '' };
const NAMES = ['object', 'oldObject', 'request', 'params', 'namespaceObject', 'authorizer', 'variables'];
const AUTHORIZER = new Unknown('the rights of whoever applies it');

const programs = new Map<string, Program | Failure>();

function compiled(source: string): Program | Failure {
  const program = attempt(() => compile(parse(source), { names: NAMES, read: new Set(), isLenient: true }));
  return program instanceof Failure ? new Failure('unsupported', program.message) : program;
}

const pointerOf = (place: Place | undefined): Pointer =>
  place?.within ? [...pointerOf(place.within), place.step] : [];

// Many policies read one object, so they share its value, and the meter that the value reports to.
const meter = Object.assign(new Meter(0), { sawDynamic: true });
const [traced, untraced] = [new WeakMap<object, Item>(), new WeakMap<object, Item>()];

const valueOf = (data: unknown, values: WeakMap<object, Item>, place?: Place): Item =>
  data instanceof Unknown || isData(data) ? cached(values, data, () => untyped(data, meter, place)) : null;

/** Runs the expressions of one policy on one request. It is also their `variables`, each worked out when first read. */
export class Evaluation extends Mapping {
  private readonly values: readonly Item[];
  private readonly results = new Map<NamedExpression, readonly [Item, Place | undefined]>();

  constructor(
    { object, oldObject, request, params, namespaceObject }: Activation,
    private readonly variables: readonly NamedExpression[] = [],
  ) {
    super();
    const others = [oldObject, request, params, namespaceObject, AUTHORIZER].map((data) => valueOf(data, untraced));
    this.values = [valueOf(object, traced, ROOT), ...others, this];
  }

  judge(expression: string): Outcome {
    const result = this.start(expression);
    if (result === true) return TRUE;
    const pointer = pointerOf(meter.place);
    if (!(result instanceof Failure)) return { is: 'other', pointer };
    return { is: result.reason === 'error' ? 'error' : 'unknown', pointer, why: result.message };
  }

  /** @param mayQuote - Whether the message may have the value of that field of the object in it. */
  message(expression: string, mayQuote: (pointer: Pointer) => boolean): string | undefined {
    this.results.clear();
    const reads = (meter.reads = []);
    const result = this.start(expression);
    meter.reads = undefined;
    if (!reads.map(pointerOf).every(mayQuote)) return undefined;
    return messageFrom(stemOf(result)?.shown ?? result);
  }

  keys(): string[] {
    return this.variables.map(({ name }) => name);
  }

  get(key: Value): Value | undefined {
    const variable = this.variables.find(({ name }) => name === key);
    if (!variable) return undefined;
    const [result, place] = cached(this.results, variable, () => {
      // The server refuses a policy whose variables form a circle, but one of the bundle has not met the server yet.
      this.results.set(variable, [new Failure('unsupported', 'a variable reads itself'), undefined]);
      return [this.run(variable.expression), meter.place];
    });
    meter.place = place;
    return known(result);
  }

  private start(expression: string): Item {
    meter.steps = STEPS_PER_RULE;
    meter.place = undefined;
    return this.run(expression);
  }

  private run(expression: string): Item {
    const program = cached(programs, expression, () => compiled(expression));
    return program instanceof Failure ? program : attempt(() => program([...this.values], meter));
  }
}
