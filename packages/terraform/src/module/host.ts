import { randomUUID } from 'node:crypto';
import type { InputDefinition, OpenPart } from '@kubeloom/core/adapter';
import { sha256 } from '@kubeloom/core/adapter';
import type { Host, PartsOf } from '../late/host';
import { terraformLateValues, type TerraformLateValues } from '../late/late-values';
import { joinParts } from '../syntax/parts';
import { interpolate, partsTemplate } from '../syntax/template';
import { Call } from './hcl';

/** The variable of a bundle that has no namespace of its own. */
export const NAMESPACE_VARIABLE = 'namespace';

const CONVERSIONS = { string: 'tostring', number: 'tonumber', boolean: 'tobool' } as const;
const CONVERTED = /^\$\{\w+\(((?:var|local)\.[\w-]+)\)\}$/;

/** A number or boolean variable. It is no string, so that a field with no schema keeps its type. */
class Scalar {
  constructor(private readonly marker: string) {}

  toString(): string {
    return this.marker;
  }
}

/** A module's late values. Each is a marker for an expression, and no text of the user's can look like one. */
export class ModuleHost implements Host {
  /** The hashes, by name. Each is written once, however many objects carry it. */
  readonly locals: Record<string, Call> = {};
  readonly late: TerraformLateValues;

  private readonly mark = `<${randomUUID()}>`;
  private readonly expressions: string[] = [];
  /** Conversions that change nothing, as the variable has that type already. */
  private readonly needless = new Set<string>();

  constructor() {
    this.late = { ...terraformLateValues(this), text: String, hash: (parts, format) => this.hash(parts, format) };
  }

  readonly isLate = (value: unknown): boolean =>
    typeof value === 'string' ? value.includes(this.mark) : value instanceof Scalar;

  readonly partsOf: PartsOf = (values) =>
    joinParts(
      values.flatMap((value) =>
        String(value)
          .split(this.mark)
          .map((piece, index) => (index % 2 === 0 ? piece : { expression: this.expressions[Number(piece)] ?? '' })),
      ),
    );

  expression(write: (partsOf: PartsOf) => string): string {
    return `${this.mark}${this.expressions.push(write(this.partsOf)) - 1}${this.mark}`;
  }

  template(write: (partsOf: PartsOf) => string): string {
    const template = write(this.partsOf);
    return this.needless.has(template) ? template.replace(CONVERTED, '${$1}') : template;
  }

  /** What stands for an input, or for the namespace, in the objects. */
  readonly standIn = (part: OpenPart): unknown => {
    const { name, type }: Pick<InputDefinition, 'name' | 'type'> =
      part.is === 'input' ? part.input : { name: NAMESPACE_VARIABLE, type: 'string' };
    this.needless.add(interpolate(`${CONVERSIONS[type]}(var.${name})`));
    const marker = this.expression(() => `var.${name}`);
    return type === 'string' ? marker : new Scalar(marker);
  };

  private hash(values: readonly unknown[], { prefix, length }: { prefix: string; length: number }): string {
    const parts = this.partsOf(values);
    const name = `sha256_${sha256(JSON.stringify(parts), 12)}`;
    this.locals[name] = new Call('sha256', partsTemplate(parts));
    return prefix + this.expression(() => (length === 64 ? `local.${name}` : `substr(local.${name}, 0, ${length})`));
  }
}
