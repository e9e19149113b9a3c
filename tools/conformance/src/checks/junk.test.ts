import { bundle, compile, raw } from '@kubeloom/core';
import { foreign } from '@kubeloom/core/adapter';
import { seeded } from '../testing/random';
import { allSlots } from './testing/mutate';
import { originals } from './testing/originals';
import { otherKinds } from './testing/other-kinds';

const LATE = new Promise(() => undefined);
const tokens = { read: (value) => (value === LATE ? foreign(value) : undefined), write: (tree) => tree.token ?? LATE };
const all = [...originals, ...otherKinds];
const copy = (value: unknown) => JSON.parse(JSON.stringify(value));
const check = (...objects: any[]) =>
  compile(
    bundle(
      'junk',
      {},
      objects.map((object) => raw(object)),
    ),
    { tokens },
  ).diagnostics;

const cycle: any = {};
cycle.self = cycle;
const JUNK: unknown[] = [
  ...[
    undefined,
    null,
    NaN,
    -Infinity,
    -1,
    1.5,
    1e300,
    10n,
    true,
    '',
    '$(',
    '%',
    '\0',
    '\ud800',
    'constructor',
    '__proto__',
  ],
  ...[Symbol('junk'), () => 1, new Date(0), new Map(), /junk/, Buffer.from('junk'), Object.create(null), cycle, LATE],
  ...[
    [],
    [null],
    [undefined],
    [[]],
    [LATE],
    [{}, {}],
    {},
    { length: 3 },
    { toString: 1, name: {} },
    JSON.parse('{ "__proto__": { "name": 1 } }'),
  ],
];

test('junk in any field never throws, and never shows as undefined or as an object in a message', () => {
  const random = seeded('junk');
  // Neighbours that select, scale and route to the object, so that the checks across objects read the junk too.
  const neighbours = [
    'Deployment',
    'Service',
    'HorizontalPodAutoscaler',
    'PodDisruptionBudget',
    'Ingress',
    'ConfigMap',
  ].map((kind) => originals.find((object) => object.kind === kind));
  for (let round = 0; round < 600; round++) {
    const object = copy(random.pick(all));
    const slots = allSlots(object);
    const present = slots.filter(({ owner, key }) => key in owner);
    for (let count = random.int(1, 4); count > 0; count--) {
      const { owner, key } = random.pick(random.chance(0.8) ? present : slots);
      owner[key] = random.pick(JUNK);
    }
    const diagnostics = check(object, ...neighbours.filter(({ kind }) => kind !== object.kind));
    const said = diagnostics.filter(({ code }) => code !== 'schema/wrong-type' && code !== 'value/not-data');
    expect(said.filter(({ message, fix }) => /undefined|\[object|NaN/.test(message + fix))).toEqual([]);
  }
});

/** For each field that an original sets, what is newly reported when it holds `value` instead. */
function withEachField(value: unknown, suits: (was: unknown) => boolean): [where: string, codes: string[]][] {
  // The pods have been in a Deployment already.
  return all
    .filter(({ kind }) => kind !== 'Pod')
    .flatMap((original) => {
      const object = copy(original);
      const before = check(object).map(({ code }) => code);
      return allSlots(object)
        .filter(({ owner, key }) => key in owner && suits(owner[key]))
        .map(({ owner, key, path }): [string, string[]] => {
          const was = owner[key];
          owner[key] = value;
          const codes = check(object).map(({ code }) => code);
          owner[key] = was;
          return [`${object.kind}${path}`, codes.filter((code) => !before.includes(code))];
        });
    });
}

test('a late scalar raises nothing, unless it is in a name or a selector', () => {
  const raised = withEachField(LATE, (was) => typeof was !== 'object').filter(([, codes]) => codes.length);
  expect(
    raised.filter(([where, codes]) => codes.length > 1 || !/\.metadata\.name$|[sS]elector[.[]/.test(where)),
  ).toEqual([]);
  expect(new Set(raised.flatMap(([, codes]) => codes))).toEqual(new Set(['late/in-identity', 'late/in-selector']));
});

test('one malformed value raises one diagnostic, however many rules read it', () => {
  const results = withEachField(NaN, () => true);
  expect(results.length).toBeGreaterThan(1000);
  expect(results.filter(([, codes]) => codes.length !== 1)).toEqual([]);
});
