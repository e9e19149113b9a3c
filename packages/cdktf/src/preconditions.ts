import {
  isCall,
  isLate,
  nodesIn,
  secrecy,
  typeAt,
  usesIn,
  valueAt,
  type Expr,
  type InputDefinition,
  type Value,
} from '@kubeloom/core/internal';
import {
  constraintsOf,
  converted,
  isStructure,
  notSensitive,
  portableTemplate,
  type Hcl,
  type PlannedResource,
} from '@kubeloom/terraform/internal';
import type { Precondition } from 'cdktf';
import { readToken } from './late/tokens';
import type { StackWriter } from './late/writer';

/** Gives what only Terraform can check of the tokens in each resource. */
export function preconditionsFor(
  inputs: readonly InputDefinition[],
  values: Readonly<Record<string, unknown>> | undefined,
  writer: StackWriter,
): (resource: PlannedResource) => Precondition[] {
  const byInput = new Map(
    inputs.map((input) => [input.name, ofInput(input, readToken(valueAt(values, input.path)), writer)]),
  );
  return (resource) => [
    ...(resource.subject.inputs ?? []).flatMap(({ name }) => byInput.get(name) ?? []),
    ...ofPlainFields(resource, writer),
  ];
}

/** A failed condition prints each value that it refers to, unless that very value is sensitive. So it gets a local. */
function ofInput(input: InputDefinition, token: Expr | undefined, writer: StackWriter): Precondition[] {
  const constraints = token ? constraintsOf(input) : [];
  if (constraints.length === 0) return [];
  const whole = (hcl: Hcl, given: Value): string => (input.shape ? hcl.collection(given, 'list') : hcl.text(given));
  const value = input.sensitive ? writer.local(token, (hcl, given) => `sensitive(${whole(hcl, given)})`) : token;
  return constraints.map(({ condition, message }) => ({
    condition: writer.expression(value, (hcl, given) => condition(converted(whole(hcl, given), input.type))),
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
    const errorMessage = portableTemplate(message);
    if (!isCall(value, 'spread') && !isStructure(value, typeAt(schema, pointer)))
      return { condition: writer.expression(value, (hcl, given) => condition(hcl.text(given))), errorMessage };
    // The mark of any part of a token is on its JSON.
    return nodesIn(value, 'readable')
      .filter((each): each is Expr => isLate(each) && each.is === 'foreign')
      .map((token) => ({
        condition: writer.expression(token, (hcl, given) => condition(`jsonencode(${hcl.collection(given, 'list')})`)),
        errorMessage,
      }));
  });
}
