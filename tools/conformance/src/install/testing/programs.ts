import { parseAllDocuments } from 'yaml';
import { Project, ROOT } from './project';

export type Backend = 'cdk8s' | 'cdktf';

/** `@kubeloom` for the tarballs, and `kubeloom` for the root package. */
export type Prefix = '@kubeloom' | 'kubeloom';

const BUNDLE = `bundle('shop', { namespace: 'shop' }, [
  deployment('web', { containers: { main: { image: 'web:1', ports: { http: 8080 } } }, expose: true }),
])`;

const SYNTH: Record<Backend, string> = {
  cdk8s: `const chart = Testing.chart();
new Cdk8sBundle(chart, 'shop', shop);
output.push(...chart.toJson());`,
  cdktf: `const stack = new TerraformStack(new App(), 'shop');
new KubernetesProvider(stack, 'kubernetes', {});
new CdktfBundle(stack, 'shop', shop);
const resources = stack.toTerraform().resource.kubernetes_manifest;
output.push(...Object.keys(resources).map((address) => resources[address].manifest));`,
};

const README_PROVIDER = /import { KubernetesProvider } from '(.*)'/.exec(new Project(ROOT).read('README.md'))![1]!;

const importsOf = (prefix: Prefix): Record<Backend, [string, string][]> => ({
  cdk8s: [
    ['Cdk8sBundle', `${prefix}/cdk8s`],
    ['Testing', 'cdk8s'],
  ],
  cdktf: [
    ['CdktfBundle', `${prefix}/cdktf`],
    ['App, TerraformStack', 'cdktf'],
    ['KubernetesProvider', README_PROVIDER],
  ],
});

/** A program that renders one bundle on each backend, and writes the objects to `output.json`. */
export function program(
  prefix: Prefix,
  syntax: 'require' | 'import' | 'typescript',
  backends: readonly Backend[],
): string {
  const imports = [
    ['writeFileSync', 'node:fs'],
    ['bundle, deployment', `${prefix}/core`],
    ['podSecurity', `${prefix}/policy`],
    ['definePlatform', `${prefix}/platform`],
    ...backends.flatMap((backend) => importsOf(prefix)[backend]),
  ];
  return [
    ...imports.map(([names, from]) =>
      syntax === 'require' ? `const { ${names} } = require('${from}');` : `import { ${names} } from '${from}';`,
    ),
    "if (typeof podSecurity !== 'function' || typeof definePlatform !== 'function') throw new Error('An export is missing.');",
    // Were the types not found, or `any`, the directive would itself be an error.
    syntax === 'typescript'
      ? "// @ts-expect-error\nvoid (() => deployment('typo', { containers: {}, replicsa: 1 }));"
      : '',
    `const shop = ${BUNDLE};`,
    `const output${syntax === 'typescript' ? ': unknown[]' : ''} = [];`,
    ...backends.map((backend) => SYNTH[backend]),
    "writeFileSync('output.json', JSON.stringify(output));",
  ].join('\n');
}

export const bundleModule = (prefix: Prefix): string =>
  `import { bundle, deployment, type Bundle } from '${prefix}/core';\n\nconst shop: Bundle = ${BUNDLE};\nexport default shop;\n`;

const CRD = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'queues.acme.example' },
  spec: {
    group: 'acme.example',
    names: { kind: 'Queue', plural: 'queues' },
    scope: 'Namespaced',
    versions: [
      {
        name: 'v1',
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: 'object', properties: { tag: { type: 'string', pattern: '^v[0-9]+$' } } } },
      },
    ],
  },
};
const QUEUE = { apiVersion: 'acme.example/v1', kind: 'Queue', metadata: { name: 'a' }, tag: 'latest' };

/** For each library that needs no toolchain, a call that uses its third-party dependencies too. */
export const LIBRARIES: Record<string, { readonly call: string; readonly prints: RegExp }> = {
  terraform: {
    call: "library.terraformModule(shop).files['main.tf']",
    prints: /resource "kubernetes_manifest" "deployment_shop_web"/,
  },
  helm: { call: "library.helmChart(shop).files['Chart.yaml']", prints: /^name: "?shop/m },
  manifests: {
    call: "library.readManifests({ file: 'a.yaml', content: library.renderFolder(shop).files['service_shop_web.yaml'] })[0].object.kind",
    prints: /^Service$/m,
  },
  cluster: {
    call: "compile(shop, { snapshot: library.readSnapshot({ apiVersion: 'v1', kind: 'Node', metadata: { name: 'a' } }) }).diagnostics[0].code",
    prints: /^cluster\/unschedulable$/m,
  },
  crds: {
    call: `compile(bundle('a', { definitions: library.readDefinitions([${JSON.stringify(CRD)}]) }, [raw(${JSON.stringify(QUEUE)})])).diagnostics[0].message`,
    prints: /"latest", which does not match the pattern/,
  },
};

export const libraryProgram = (prefix: Prefix, name: string): string =>
  `import { bundle, compile, deployment, raw } from '${prefix}/core';
import * as library from '${prefix}/${name}';
const shop = ${BUNDLE};
console.log(${LIBRARIES[name]!.call});`;

/** What each backend makes of the bundle. */
export const EXPECTED = [
  {
    kind: 'Deployment',
    metadata: { name: 'web', namespace: 'shop' },
    spec: { template: { spec: { containers: [{ image: 'web:1' }] } } },
  },
  { kind: 'Service', metadata: { name: 'web', namespace: 'shop' }, spec: { ports: [{ port: 8080 }] } },
];

export const objectsIn = (yaml: string): any[] => parseAllDocuments(yaml).map((document) => document.toJS());
