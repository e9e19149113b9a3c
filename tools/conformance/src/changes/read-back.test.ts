import { bundle, compile, concat, configMap, deployment, input, inputs, not, when } from '@kubeloom/core';
import { helmChart } from '@kubeloom/helm';
import { chartReader } from '@kubeloom/helm/internal';
import shop from '@kubeloom/shop';
import { terraformModule } from '@kubeloom/terraform';
import { moduleReader } from '@kubeloom/terraform/internal';
import fc from 'fast-check';

// `diff` compares a module or a chart by reading its files back, and so does a render into one that has no record.

const SECRETS = { secrets: 'include' } as const;
const OUTPUTS = {
  chart: (app) => chartReader.read(helmChart(app, SECRETS).files, []),
  kubernetes_manifest: (app) => moduleReader.read(terraformModule(app, SECRETS).files, []),
  kubectl_manifest: (app) =>
    moduleReader.read(terraformModule(app, { ...SECRETS, resourceType: 'kubectl_manifest' }).files, []),
};
const idsOf = (objects) =>
  objects
    .map(({ apiVersion, kind, metadata }) =>
      [apiVersion, kind, metadata.namespace, kind === 'Job' ? '' : metadata.name].join(),
    )
    .sort();

describe.each(Object.entries(OUTPUTS))('a %s reads back', (name, read) => {
  test('with every object of the shop', () => {
    expect(idsOf(read(shop).map(({ object }) => object))).toEqual(
      idsOf(compile(shop, { inputs: { ingress: { enabled: true } } }).objects),
    );
  });

  test('with odd text, which never passes for an object or hides one', () => {
    const pieces = [
      ...'\n \t#:-"\\{}[](),$%=aé',
      '${',
      '{{',
      '}}',
      '{{-',
      ': {{ a }}',
      'EOT',
      '<<',
      '\n}\n',
      '\nresource "kubernetes_manifest" "x" {\n',
    ];
    const texts = fc.sample(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 }), { seed: 19, numRuns: 1000 });
    const data = Object.fromEntries(texts.map((text, index) => [`k${index}`, text]));
    const [first, second, ...others] = read(bundle('a', {}, [configMap('a', { data }), configMap('b')])).map(
      ({ object }) => object,
    );
    expect([first!.metadata.name, second!.metadata.name, others]).toEqual(['a', 'b', []]);
    // A module's text stays a template, in which `$` and `%` may be escaped.
    const plain = Object.entries(data).filter(([, text]) => name === 'chart' || !/[$%]/.test(text));
    expect(first!.data).toMatchObject(Object.fromEntries(plain));
  });
});

describe('with switches, spreads and loops', () => {
  const values = inputs({ on: true, labels: input({ type: 'map', default: {} }), args: ['a'], size: 'small' });
  const { on, labels, args, size } = values;
  function read(output: string, { test = on, otherwise = 'b', line = 'c', flag = '-' } = {}) {
    const config = configMap('a', { data: { size, line, more: `${size}!` }, restartOnChange: true });
    const main = {
      image: 'a:1',
      envFrom: [config],
      args: concat(
        args,
        ['x'],
        args.each((each) => `${flag}${each}`),
      ),
      command: when(size, ['a'], [otherwise]),
    };
    const web = deployment('a', { labels: { a: 'b' }, containers: { main } }).with({ labels });
    return OUTPUTS[output](bundle('a', { inputs: values }, [config, when(test, web)]))[1].object;
  }

  test('a chart reads back as one object with every part', () => {
    const { metadata, spec } = read('chart');
    expect(Object.keys(metadata.labels)).toEqual(['a', expect.stringContaining('.Values.labels')]);
    expect(spec.template.spec.containers).toMatchObject([
      { command: ['a'], args: [expect.stringContaining('.Values.args'), 'x', expect.stringContaining('$arg')] },
    ]);
  });

  test.each(Object.keys(OUTPUTS))('a %s shows a change to a test, a branch, a hash or a loop', (output) => {
    const first = read(output);
    expect(read(output)).toEqual(first);
    for (const change of [{ test: not(on) }, { otherwise: 'changed' }, { line: 'changed' }, { flag: '--' }])
      expect([change, read(output, change)]).not.toEqual([change, first]);
  });
});
