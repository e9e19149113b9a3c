import { bundle, compile, raw } from '@kubeloom/core';
import { checkCodes, modelCodes } from '@kubeloom/core/internal';
import { helmChart } from '@kubeloom/helm';
import { renderFolder } from '@kubeloom/manifests';
import { terraformModule } from '@kubeloom/terraform';
import { parse } from 'yaml';
import { kindsSource, project } from '../typed/testing/project';
import { bundles, crds, values } from './release-2';
import { corrected } from './testing/corrections';
import { golden, goldenFile, identities, isHelper } from './testing/golden';
import { attributes, blocks, hclOf } from './testing/interfaces';

const expectGolden = (name: string, now: unknown) => expect(now).toEqual(golden(`release-2.${name}`, now));

describe.each(bundles.map((each) => [each.name, each]))("the second release's bundle %s", (name, app) => {
  const given = name === 'mail' ? { namespace: 'mail', inputs: values } : {};

  test('has the same names, selectors and pod templates', () => {
    const now = identities(app, given);
    expect(now).toEqual(corrected(golden(`release-2.${name}.objects`, now)));
  });

  test('has the same addresses, variables and outputs in its module', () => {
    const moduleOf = (options = {}) => hclOf(terraformModule(app, options).files);
    const labels = (hcl: string, type: string) =>
      blocks(hcl, type)
        .map(([label]) => label)
        .filter((label) => !isHelper(label!))
        .sort();
    const hcl = moduleOf();
    expectGolden(`${name}.module`, {
      addresses: labels(hcl, 'resource'),
      kubectlAddresses: labels(moduleOf({ resourceType: 'kubectl_manifest' }), 'resource'),
      variables: Object.fromEntries(
        blocks(hcl, 'variable').map(([label, body]) => [label, attributes(body!, 'type|default|sensitive')]),
      ),
      outputs: labels(hcl, 'output'),
    });
  });

  test('has the same values in its chart', () => {
    const { files } = helmChart(app);
    const { properties = {}, required = [] } = JSON.parse(files['values.schema.json']!);
    expectGolden(`${name}.chart`, {
      name: parse(files['Chart.yaml']!).name,
      defaults: parse(files['values.yaml']!) ?? {},
      types: Object.fromEntries(Object.entries<any>(properties).map(([value, { type }]) => [value, type])),
      required: required.sort(),
    });
  });

  test('has the same file names in its folder', () => {
    const { '.kubeloom-files': record, ...files } = renderFolder(app, { ...given, secrets: 'include' }).files;
    expectGolden(`${name}.folder`, Object.keys(files).sort());
  });
});

test('every diagnostic code of the second release is still there', () => {
  const codes = Object.keys({ ...checkCodes, ...modelCodes }).sort();
  expect(codes).toEqual(expect.arrayContaining(golden('release-2.codes', codes)));
});

describe('the module that `kubeloom types` writes', () => {
  const source = kindsSource(crds);
  const { kinds } = project({ kinds: source });

  /** What each function makes, by the name that a program calls it by. */
  function functionsOf({ definitions, ...functions }: any) {
    const all = Object.entries<any>(functions).flatMap(([name, make]) => [
      [name, make],
      ...Object.getOwnPropertyNames(make).flatMap((key) => (/^v\d/.test(key) ? [[`${name}.${key}`, make[key]]] : [])),
    ]);
    const objectOf = (make) =>
      compile(bundle('a', { namespace: 'a', definitions }, [make('a', { spec: { size: 1 } })])).objects;
    return Object.fromEntries(all.map(([name, make]) => [name, objectOf(make)]));
  }

  test('has the same functions and types', () => {
    const types = [...source.matchAll(/^export (?:interface|type) (\w+)/gm)].map(([, name]) => name).sort();
    expectGolden('kinds', { functions: functionsOf(jest.requireActual(kinds)), types });
  });

  test('still loads, and checks objects, as the second release wrote it', () => {
    const stored = jest.requireActual(goldenFile('release-2.generated.ts', source));
    expect(functionsOf(stored)).toEqual(functionsOf(jest.requireActual(kinds)));
    const errorsFor = (size: number) => {
      const queue = raw({ apiVersion: 'acme.example/v1', kind: 'Queue', metadata: { name: 'a' }, spec: { size } });
      return compile(bundle('a', { namespace: 'a', definitions: stored.definitions }, [queue])).diagnostics.length;
    };
    expect([1, 2, -1].map((size) => errorsFor(size) > 0)).toEqual([false, true, true]);
  });
});
