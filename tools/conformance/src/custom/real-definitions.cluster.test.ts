import { bundle, compile, httpRoute, raw } from '@kubeloom/core';
import { readDefinitions } from '@kubeloom/crds';
import { startLab, type Json, type Lab } from '@kubeloom/lab';
import { installCrds, realCrds, realExamples } from '../testing/crds';
import { SEED, seeded } from '../testing/random';
import { mutant, sample } from './testing/mutants';
import { inDefault, tally, verdictsOn, type Verdicts } from './testing/verdicts';

const MUTANTS = Number(process.env.KUBELOOM_MUTANTS ?? 800);

const crds = realCrds();
const definitions = readDefinitions(crds);
const served = crds.flatMap(({ spec }) =>
  spec.versions
    .filter((version: Json) => version.served)
    .map(({ name, schema }: Json) => ({
      apiVersion: `${spec.group}/${name}`,
      kind: spec.names.kind,
      schema: schema.openAPIV3Schema,
    })),
);
const isOf = (type: Json) => (object: Json) => object.apiVersion === type.apiVersion && object.kind === type.kind;

let lab: Lab;
let examples: Verdicts[];

beforeAll(async () => {
  lab = await startLab();
  // A conversion webhook would need its operator.
  await installCrds(
    lab,
    crds.map((crd) => ({ ...crd, spec: { ...crd.spec, conversion: undefined } })),
  );
  const defined = realExamples().filter(({ apiVersion, kind }) =>
    definitions.some((each) => each.kind === kind && apiVersion.startsWith(`${each.group}/`)),
  );
  examples = await verdictsOn(lab, defined.map(inDefault), definitions);
});
afterAll(() => lab?.stop());

/** From the examples that the server takes, and from the least that a schema asks for, so that every kind has some. */
function mutantsOf(types: readonly Json[], count: number): Json[] {
  const random = seeded(SEED);
  const sound = examples.filter(({ refusal }) => !refusal).map(({ object }) => object);
  const usable = sound.filter((object) => types.some((type) => isOf(type)(object)));
  return Array.from({ length: count }, () => {
    const example = random.pick(usable);
    const type = random.chance(0.5) ? types.find((each) => isOf(each)(example)) : random.pick(types);
    const { apiVersion, kind, schema } = type;
    const own = usable.filter(isOf(type));
    const least = { spec: sample(schema.properties.spec ?? {}, random), apiVersion, kind };
    return mutant(own.length > 0 ? random.pick(own) : inDefault(least), schema, random);
  });
}

function expectAgreement(title: string, verdicts: readonly Verdicts[], share: number) {
  const result = tally(verdicts);
  const { objects, refused, refusedByRules, missed, falselyRefused, notChecked } = result;
  process.stdout.write(
    `${title}: the server refuses ${refused} of ${objects}. We refuse ${refused - missed.length} of those ` +
      `(${refusedByRules} by CEL rules), and ${falselyRefused.length} others.\n`,
  );
  expect({ falselyRefused, notChecked, missed: missed.length > refused * (1 - share) ? missed : [] }).toEqual({
    falselyRefused: [],
    notChecked: [],
    missed: [],
  });
  return result;
}

test("the projects' own examples get the server's verdict", () => {
  const { objects, refused } = expectAgreement('Examples', examples, 1);
  expect(refused).toBeGreaterThan(0);
  expect(refused).toBeLessThan(objects / 2);
});

test("mutants get the server's verdict", async () => {
  const verdicts = await verdictsOn(lab, mutantsOf(served, MUTANTS), definitions);
  const { refused, refusedByRules } = expectAgreement(`Mutants of seed ${SEED}`, verdicts, 0.995);
  expect(refusedByRules).toBeGreaterThan(MUTANTS / 50);
  expect(refused).toBeLessThan(MUTANTS * 0.8);
});

test("an HTTPRoute gets the server's verdict with no definition given", async () => {
  const types = served.filter(({ kind }) => kind === 'HTTPRoute');
  const own = examples.map(({ object }) => object).filter(({ kind }) => kind === 'HTTPRoute');
  const verdicts = await verdictsOn(lab, [...own, ...mutantsOf(types, MUTANTS / 2)], []);
  expect(expectAgreement(`HTTPRoutes of seed ${SEED}`, verdicts, 0.98).refused).toBeGreaterThan(MUTANTS / 10);
});

test('a listed Certificate definition refuses a misspelt field, and a version that it lacks', () => {
  const crd = crds.find(({ spec }) => spec.names.kind === 'Certificate');
  const errorsIn = (apiVersion: string, spec: object) =>
    compile(bundle('shop', {}, [raw(crd), raw({ apiVersion, kind: 'Certificate', metadata: { name: 'web' }, spec })]))
      .diagnostics.filter(({ severity }) => severity === 'error')
      .map(({ code, fix }) => `${code}: ${fix}`);
  const issuerRef = { name: 'acme' };
  expect(errorsIn('cert-manager.io/v1', { secretName: 'web', issuerRef })).toEqual([]);
  expect(errorsIn('cert-manager.io/v1', { secretNmae: 'web', issuerRef })).toEqual([
    'schema/unknown-field: Did you mean "secretName"?',
  ]);
  expect(errorsIn('cert-manager.io/v1alpha2', { secretName: 'web', issuerRef })).toEqual([
    'custom/unserved-version: Use cert-manager.io/v1.',
  ]);
});

const backendRefs = [{ name: 'web', port: 80 }];
const header = { name: 'X-Team', value: 'shop' };

test.each([
  [
    'a redirect with statusCode',
    true,
    { rules: [{ filters: [{ type: 'RequestRedirect', requestRedirect: { statusCode: 301 } }] }] },
  ],
  ['16 rules', true, { rules: Array(16).fill({ backendRefs }) }],
  [
    'a redirect with status',
    false,
    { rules: [{ filters: [{ type: 'RequestRedirect', requestRedirect: { status: 301 } }] }] },
  ],
  ['a backend with no port', false, { rules: [{ backendRefs: [{ name: 'web' }] }] }],
  ['17 rules', false, { rules: Array(17).fill({ backendRefs }) }],
  ['one parent twice', false, { parentRefs: [{ name: 'edge' }, { name: 'edge' }] }],
  ['an unknown filter type', false, { rules: [{ filters: [{ type: 'Compress' }] }] }],
  ['a repeated header match', false, { rules: [{ matches: [{ headers: [header, header] }] }] }],
])('httpRoute with %s, and no definition, is valid: %s', async (_, isValid, props: Json) => {
  const { objects, diagnostics } = compile(bundle('shop', { namespace: 'default' }, [httpRoute('web', props)]));
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toHaveLength(isValid ? 0 : 1);
  expect((await lab.dryRun(objects[0]!)).ok).toBe(isValid);
});
