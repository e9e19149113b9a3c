import type { Field, StructType } from '../../schema/types';
import type { Data } from '../../values/data';
import type { Gate } from './gates';
import type { Format, Constraint, StructSpec } from './spec';

export interface FieldPlan extends Field {
  readonly format: Format | undefined;
  readonly keyFormat: Format | undefined;
  readonly gate: Gate | undefined;
}

/** A struct's schema and its specs, joined for the walk. */
export interface Plan {
  readonly fields: ReadonlyMap<string, FieldPlan>;
  readonly required: readonly string[];
  /** Whether we have rules for the struct, and so know that the server takes an empty required field for a missing one. */
  readonly modelled: boolean;
  readonly rules: readonly Constraint<Data>[];
}

export type Plans = (type: StructType) => Plan;

/** Plans are made on first use, so a bundle pays only for the structs that it has. */
export function plansFor(specs: readonly StructSpec[]): Plans {
  const plans = new WeakMap<StructType, Plan>();
  return (type) => {
    let plan = plans.get(type);
    if (!plan) {
      const own = type.builtIn ? specs.filter(({ name }) => name === type.name) : [];
      plans.set(type, (plan = join(type, own)));
    }
    return plan;
  };
}

function join(type: StructType, specs: readonly StructSpec[]): Plan {
  const fields = new Map<string, FieldPlan>();
  const required: string[] = [];
  for (const [name, field] of type.fields) {
    const format = specs.map((spec) => spec.formats?.[name]).find(Boolean);
    const keyFormat = specs.map((spec) => spec.keys?.[name]).find(Boolean);
    const gate = specs.map((spec) => spec.gated?.[name]).find(Boolean);
    const needed = field.required || specs.some((spec) => spec.required?.includes(name));
    const isRequired = needed && !specs.some((spec) => spec.optional?.includes(name));
    if (isRequired) required.push(name);
    const { type: valueType, since, dropsZero } = field;
    fields.set(name, { type: valueType, required: isRequired, since, dropsZero, format, keyFormat, gate });
  }
  return { fields, required, modelled: specs.length > 0, rules: specs.flatMap((spec) => spec.rules ?? []) };
}
