// What users' state and values rest on, read from what each output writes.
import { parse } from 'yaml';
import { isHelper } from './golden';

/** A module's own code, without the samples in its README. */
export const hclOf = (files: Record<string, string>) =>
  Object.entries(files)
    .flatMap(([name, text]) => (name.endsWith('.tf') ? text : []))
    .join('\n');

/** The top-level blocks of one type, as `[labels, body]`. */
export const blocks = (hcl: string, type: string) =>
  [...hcl.matchAll(new RegExp(`^${type} "(.*)" \\{$([^]*?)^\\}`, 'gm'))].map(([, labels, body]) => [
    labels!.replace('" "', '.'),
    body!,
  ]);

/** An attribute goes on until a line that is indented no deeper, and does not close it. */
export const attributes = (body: string, names: string) =>
  Object.fromEntries(
    [...body.matchAll(new RegExp(`^  (${names}) += (.*(?:\\n(?:   |  [})\\]]).*)*)`, 'gm'))].map(([, name, value]) => [
      name,
      value!.replace(/\s+/g, ' '),
    ]),
  );

export function moduleInterface(files: Record<string, string>) {
  const hcl = hclOf(files);
  const resources = blocks(hcl, 'resource').filter(([label]) => !isHelper(label!));
  return {
    // Either of these attributes puts an index in the address.
    addresses: Object.fromEntries(
      resources.map(([label, body]) => [label, Object.keys(attributes(body!, 'count|for_each'))]),
    ),
    variables: Object.fromEntries(
      blocks(hcl, 'variable').map(([label, body]) => [label, attributes(body!, 'type|default|sensitive')]),
    ),
    outputs: blocks(hcl, 'output')
      .map(([label]) => label)
      .sort(),
  };
}

const typesIn = ({ type, properties = {}, required = [] }: any) => ({
  type,
  required: [...required].sort(),
  properties: Object.fromEntries(Object.entries(properties).map(([name, schema]) => [name, typesIn(schema)])),
});

export const chartInterface = (files: Record<string, string>) => ({
  chart: parse(files['Chart.yaml']!),
  defaults: parse(files['values.yaml']!),
  types: typesIn(JSON.parse(files['values.schema.json']!)),
});
