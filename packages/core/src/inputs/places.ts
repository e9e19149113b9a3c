import { show } from '../diagnostics/wording';
import { isInSelector } from '../pods/selectors';
import { typeAt } from '../schema/fields';
import type { StructType, ValueType } from '../schema/types';
import { asData, type Data, type Pointer } from '../values/data';
import type { ReportInput } from './faults';
import { inputNamesIn, isInput } from './input';
import type { InputDefinition, InputType } from './types';
import type { Use } from './uses';

/** The type of input that can stand alone in a field of each type. Any can stand where text is wanted. */
const NEEDED: Partial<Record<ValueType['is'], InputType>> = {
  boolean: 'boolean',
  int32: 'number',
  int64: 'number',
  number: 'number',
};

/** Whether a number that stands alone here must be whole. */
export function wantsInteger(schema: StructType | undefined, pointer: Pointer): boolean {
  const type = typeAt(schema, pointer)?.is;
  return type === 'int32' || type === 'int64' || type === 'intOrString';
}

/** Reports an input that cannot stand in this field. */
export function checkPlace(
  { pointer, value }: Use,
  schema: StructType | undefined,
  input: InputDefinition,
  report: ReportInput,
): void {
  if (!inputNamesIn(value).includes(input.name)) return;
  const name = show(input.name);
  if (isInSelector(pointer)) {
    const fix = 'Select by literal labels. An input can go in a label that no selector uses.';
    report('late/in-selector', { pointer, message: `The input ${name} stands in a selector.`, fix });
  }
  const needed = NEEDED[typeAt(schema, pointer)?.is ?? 'any'];
  if (needed === undefined || (isInput(value) && input.type === needed)) return;
  report('schema/wrong-type', {
    pointer,
    message: `Expected a ${needed}, but found ${isInput(value) ? `the ${input.type}` : 'text with the'} input ${name}.`,
    fix: `Use a ${needed} input on its own.`,
  });
}

/** Reports an input that the program has encoded, so that the field would hold its marker and not its value. */
export function checkEncoded(object: Data, schema: StructType | undefined, report: ReportInput): void {
  for (const field of ['data', 'binaryData']) {
    if (typeAt(schema, [field, ''])?.is !== 'bytes') continue;
    for (const [key, value] of Object.entries(asData(object[field]))) {
      const [name] = typeof value === 'string' ? inputNamesIn(Buffer.from(value, 'base64').toString('latin1')) : [];
      if (name === undefined) continue;
      const message = `The input ${show(name)} was encoded as Base64 before it had a value.`;
      report('input/invalid', { pointer: [field, key], message, fix: 'Give it as plain text, in `stringData`.' });
    }
  }
}

/** Whether a field is one that Terraform's providers, and kubeloom itself, never print. */
export function isSecretField(schema: StructType | undefined, [field]: Pointer): boolean {
  return schema?.builtIn === true && schema.name === 'Secret' && (field === 'data' || field === 'stringData');
}
