import { kindSchema } from '@kubeloom/core/internal';
import { startLab, type Json, type Lab } from '@kubeloom/lab';
import { originals } from '../checks/testing/originals';
import { corpusFiles, corpusObjects } from '../testing/corpus';
import { SEED, seeded } from '../testing/random';
import { compare, install, Tally } from './testing/compare';
import { bindingOf, policyOf, randomPolicy } from './testing/policies';
import { CONTROLLERS, populate, type Case } from './testing/world';

const ROUNDS = Number(process.env.KUBELOOM_POLICY_ROUNDS ?? 3);
const PER_ROUND = 20;

let lab: Lab;
let cases: Case[];
beforeAll(async () => {
  lab = await startLab({ controllers: CONTROLLERS });
  const { chance } = seeded(SEED);
  const corpus = corpusFiles()
    .flatMap(corpusObjects)
    .filter(({ apiVersion, kind }) => kindSchema(apiVersion, kind) && chance(ROUNDS / 20));
  cases = await populate(lab, [...originals, ...corpus]);
  // While a policy has the kind, the server keeps its objects at hand.
  const resourceRules = [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['configmaps'] }];
  const spec = {
    paramKind: { apiVersion: 'v1', kind: 'ConfigMap' },
    matchConstraints: { resourceRules },
    validations: [{ expression: 'true' }],
  };
  await install(
    lab,
    [
      policyOf('params', spec),
      bindingOf('params', { paramRef: { name: 'first', namespace: 'n0', parameterNotFoundAction: 'Deny' } }),
    ],
    'params',
  );
}, 600_000);
afterAll(() => lab.stop());

test(
  'on random policies we give the verdicts of the server, or say that we cannot tell',
  async () => {
    const samples = cases.flatMap((each) => each.samples);
    const tally = new Tally();
    for (let round = 0; round < ROUNDS; round++) {
      const random = seeded(`${SEED}/${round}`);
      const pairs: Json[][] = [];
      while (pairs.length < PER_ROUND) {
        const pair = randomPolicy(`p${round}-${pairs.length}`, samples, pairs.length === 0, random);
        if ((await lab.dryRun(pair[0])).ok && (await lab.dryRun(pair[1])).ok) pairs.push(pair);
      }
      const remove = await install(lab, pairs.flat(), String(round));
      await compare(
        lab,
        cases,
        pairs.map(([policy]) => policy),
        tally,
      );
      await remove();
    }
    if (process.env.KUBELOOM_POLICY_ROUNDS)
      console.log(`${cases.length} objects, ${ROUNDS * PER_ROUND} policies, ${tally}`);
    expect(tally.wrong.slice(0, 5)).toEqual([]);
    expect(tally.objections).toBeGreaterThan(tally.verdicts / 10);
    // In a short run, one policy about a hash or a generated name can make up a hundredth.
    expect(tally.agreement).toBeGreaterThan(ROUNDS < 20 ? 0.95 : 0.99);
  },
  600_000 + ROUNDS * 60_000,
);
