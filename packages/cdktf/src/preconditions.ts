import { secrecy, usesIn, type Expr, type InputDefinition } from '@kubeloom/core/internal';
import { constraintsOf, notSensitive, portableTemplate, type PlannedResource } from '@kubeloom/terraform/internal';
import type { Precondition } from 'cdktf';
import { readToken } from './late/tokens';
import type { StackWriter } from './late/writer';

/** Gives what only Terraform can check of the tokens in each resource. */
export function preconditionsFor(
  inputs: readonly InputDefinition[],
  values: Readonly<Record<string, unknown>> | undefined,
  writer: StackWriter,
): (resource: PlannedResource) => Precondition[] {
  const byInput = new Map(inputs.map((input) => [input.name, ofInput(input, readToken(values?.[input.name]), writer)]));
  return (resource) => [
    ...(resource.subject.inputs ?? []).flatMap(({ name }) => byInput.get(name) ?? []),
    ...ofPlainFields(resource, writer),
  ];
}

/** A failed condition prints each value that it refers to, unless that very value is sensitive. So it gets a local. */
function ofInput(input: InputDefinition, token: Expr | undefined, writer: StackWriter): Precondition[] {
  const constraints = token ? constraintsOf(input) : [];
  if (constraints.length === 0) return [];
  const value = input.sensitive ? writer.local(token, (hcl, given) => `sensitive(${hcl.text(given)})`) : token;
  const convert = input.type === 'number' ? 'tonumber' : 'tostring';
  return constraints.map(({ condition, message }) => ({
    condition: writer.expression(value, (hcl, given) => condition(`${convert}(${hcl.text(given)})`)),
    errorMessage: portableTemplate(message),
  }));
}

/** A hash of a Secret is sensitive to Terraform, and so is the name of a Job that covers it. Both must go through. */
function ofPlainFields({ subject: { object, schema } }: PlannedResource, writer: StackWriter): Precondition[] {
  return usesIn(object).flatMap(({ pointer, value }) => {
    const path = pointer.join('.');
    if (
      path === 'metadata.name' ||
      secrecy.isKeptFromPlans(schema, pointer) ||
      secrecy.holdsSecretHash(object, pointer)
    )
      return [];
    const { condition, message } = notSensitive(`The field ${path}`);
    return {
      condition: writer.expression(value, (hcl, given) => condition(hcl.text(given))),
      errorMessage: portableTemplate(message),
    };
  });
}
