import { show } from '../diagnostics/wording';
import type { StructType } from '../schema/types';
import { asData, getOwn } from '../values/data';
import { noLateValues, type LateValues } from '../values/late';
import { readInputs, type ListedInput } from './definitions';
import { Expressions, OPEN_NAMESPACE, type Values } from './expressions';
import type { ReportInput } from './faults';
import { readGiven } from './given';
import { isInput } from './input';
import { checkPlace, isSecretField, wantsInteger } from './places';
import type { InputDefinition, InputValue, OpenOptions } from './types';
import type { Use } from './uses';

export interface InputSettings extends OpenOptions {
  readonly inputs?: unknown;
  readonly late?: LateValues;
}

/** A bundle's inputs, and their values in one compile. */
export class Inputs {
  readonly expressions: Expressions;
  readonly toolchain: LateValues;
  /** The values that the objects are sure to have. Rules judge every value that the other inputs allow. */
  readonly settled = new Map<string, unknown>();
  /** What the checks run on: the given values, and else the defaults. */
  readonly checked = new Map<string, unknown>();

  private readonly listed: Map<string, ListedInput>;
  private readonly integers = new Set<string>();

  constructor(
    listed: unknown,
    private readonly options: InputSettings,
    report: ReportInput,
  ) {
    this.toolchain = options.late ?? noLateValues;
    this.listed = readInputs(listed, report);
    this.expressions = new Expressions((name) => this.definitionOf(name), this.toolchain);
    const given = readGiven(options.inputs, this.listed, this.toolchain, report);
    for (const [name, { definition, site }] of this.listed) {
      if (!definition) continue;
      const isGiven = given.has(name);
      if (isGiven && definition.sensitive && options.openInputs === 'all') {
        const message = `The value of the sensitive input ${show(name)} would be written down as its default.`;
        report('input/sensitive', { site, message, fix: 'Give it its value at deploy time.' });
        continue;
      }
      const value = isGiven ? given.get(name) : definition.default;
      if (value !== undefined) this.checked.set(name, value);
      else if (!options.openInputs && getOwn(asData(options.inputs), name) === undefined) {
        const message = `The input ${show(name)} has no default, and was given no value.`;
        const fix = `Give it one in the \`inputs\` option or with --set ${name}=VALUE, or give it a \`default\`.`;
        report('input/missing-value', { site, message, fix });
      }
      if (isGiven && options.openInputs !== 'all' && !this.toolchain.isLate(value)) this.settled.set(name, value);
    }
  }

  get hasAny(): boolean {
    return this.listed.size > 0;
  }

  definitionOf(name: string): InputDefinition | undefined {
    const definition = this.listed.get(name)?.definition;
    if (!definition) return undefined;
    const value = this.options.openInputs === 'all' ? (this.checked.get(name) as InputValue | undefined) : undefined;
    return {
      ...definition,
      ...(value !== undefined && { default: value }),
      ...(this.integers.has(name) && { integer: true }),
    };
  }

  /** Complete once every object has been through `admit`. */
  definitions(): InputDefinition[] {
    return [...this.listed.keys()].flatMap((name) => this.definitionOf(name) ?? []);
  }

  /** What the output gets. */
  written(): Values {
    const { openInputs, standIn } = this.options;
    const values = new Map(openInputs === 'all' ? [] : this.checked);
    if (!standIn) return values;
    for (const input of this.definitions())
      if (!values.has(input.name)) values.set(input.name, standIn({ is: 'input', input }));
    return values.set(OPEN_NAMESPACE, standIn({ is: 'namespace' }));
  }

  /** Checks one use of inputs. Returns whether to fill it in: what is refused must not reach a message. */
  admit(use: Use, schema: StructType | undefined, report: ReportInput): boolean {
    const { pointer, value } = use;
    let admitted = true;
    const refuse: ReportInput = (code, fault) => {
      admitted = false;
      report(code, fault);
    };
    for (const name of new Set(this.expressions.namesIn(value, true))) {
      const listed = this.listed.get(name);
      if (!listed) {
        const message = `The input ${show(name)} is not in the bundle's \`inputs\`.`;
        refuse('input/unlisted', {
          pointer,
          message,
          fix: 'List it there, as in `bundle(name, { inputs: [...] }, items)`.',
        });
      }
      if (!listed?.definition) continue;
      if (listed.definition.sensitive && !isSecretField(schema, pointer)) {
        const message = `The sensitive input ${show(name)} stands outside a Secret's data, where a plan would print it.`;
        refuse('input/sensitive', {
          pointer,
          message,
          fix: "Put it in a `secret`, and use that Secret's `.key(...)` here.",
        });
      }
      checkPlace(use, schema, listed.definition, refuse);
      if (isInput(value) && listed.definition.type === 'number' && wantsInteger(schema, pointer))
        this.integers.add(name);
    }
    return admitted;
  }
}
