import { readDefinitions } from '@kubeloom/crds';
import { startLab, type Json, type Lab } from '@kubeloom/lab';
import { installCrds } from '../testing/crds';
import { crdOf, keyedBy, list, map, objectOf, rules, struct, text, whole } from './testing/own-definitions';
import { ALL_TEXTS } from './testing/texts';
import { tally, verdictsOn } from './testing/verdicts';

const KEEPS = { 'x-kubernetes-preserve-unknown-fields': true };
const EMBEDDED = { 'x-kubernetes-embedded-resource': true };
const EITHER = { 'x-kubernetes-int-or-string': true };
const SET = { 'x-kubernetes-list-type': 'set' };
const number = { type: 'number' };
const pair = { a: whole, b: whole };

/** Each is tried with every one of `VALUES`. */
const SCHEMAS = [
  ...[text, whole, number, { type: 'boolean' }, { type: 'object' }, EITHER, KEEPS, { type: 'object', ...KEEPS }],
  ...['int32', 'int64', 'uint8'].map((format) => ({ ...whole, format })),
  ...['float', 'double', 'int32'].map((format) => ({ ...number, format })),
  ...['date', 'password', 'unheard-of'].map((format) => ({ ...text, format })),
  { ...EITHER, anyOf: [{ type: 'integer' }, { type: 'string' }], pattern: '^a$', maximum: 2 },
  { ...text, nullable: true },
  { ...text, nullable: true, enum: ['a', null] },
  { ...text, minLength: 1, maxLength: 2 },
  { ...whole, enum: [1, 2] },
  { ...number, enum: [1, 1.5] },
  { ...KEEPS, enum: [{ a: 1 }, [1], true] },
  { ...whole, minimum: 1, maximum: 3, exclusiveMaximum: true },
  { ...number, minimum: 0.5, maximum: 2.5 },
  { ...number, minimum: -0.5, exclusiveMinimum: true },
  ...[2, 0.5, 0.1, 1.5].map((multipleOf) => ({ ...number, multipleOf })),
  { ...whole, multipleOf: 3 },
  list(whole, { minItems: 1, maxItems: 2 }),
  list({ ...whole, nullable: true }),
  list({ ...whole, default: 1 }, SET),
  list(KEEPS),
  list(struct(pair), KEEPS),
  list(struct(pair, { 'x-kubernetes-map-type': 'atomic' }), SET),
  list(struct(pair, { required: ['a'] }), keyedBy('a')),
  list(struct({ a: whole, b: { ...whole, default: 1 } }, { required: ['a'] }), keyedBy('a', 'b')),
  ...[whole, { ...whole, nullable: true }, { ...whole, default: 1 }, true, false, KEEPS].map((values) =>
    map(values, { minProperties: 1, maxProperties: 1 }),
  ),
  struct(pair, { required: ['a'] }),
  struct({ a: whole }, { required: ['b'], ...KEEPS }),
  struct({ a: whole }, { additionalProperties: true }),
  struct({ a: struct({}) }, KEEPS),
  { ...KEEPS, properties: pair, required: ['a'] },
  { ...KEEPS, items: whole },
  { ...KEEPS, nullable: true, pattern: '^a$', minimum: 1 },
  { ...EITHER, format: 'int-or-string' },
  struct({ a: { ...whole, nullable: true } }, { required: ['a'] }),
  struct({ a: { ...whole, default: 1 }, b: whole }, { required: ['a'], maxProperties: 1 }),
  struct(pair, { oneOf: [{ required: ['a'] }, { required: ['b'] }] }),
  struct(pair, {
    oneOf: [{ not: { anyOf: [{ required: ['a'] }, { required: ['b'] }] } }, { required: ['a'] }, { required: ['b'] }],
  }),
  struct(pair, { anyOf: [{ required: ['a'], properties: { a: { minimum: 2 } } }, { required: ['b'] }] }),
  struct(pair, { allOf: [{ required: ['a'] }, { properties: { b: { enum: [2] } } }] }),
  struct(pair, { not: { required: ['a', 'b'] } }),
  struct({ a: { ...whole, nullable: true } }, { anyOf: [{ properties: { a: { minimum: 2 } } }] }),
  { ...text, not: { enum: ['a'] }, anyOf: [{ format: 'date' }, { maxLength: 1 }] },
  struct({ a: { ...whole, nullable: true }, b: whole }, rules('has(self.a)')),
  struct({ a: { ...whole, default: 2 }, b: whole }, rules('self.a > self.b')),
  map({ ...whole, nullable: true }, rules("'a' in self")),
  list({ ...whole, nullable: true, ...rules('self > 1') }),
  { ...EITHER, ...rules('self > 1') },
  { ...EITHER, ...rules("type(self) == string ? self == 'a' : self == 1") },
  { ...whole, ...rules('self == oldSelf', { rule: 'oldSelf.hasValue() || self > 1', optionalOldSelf: true }) },
];

const VALUES = [
  ...[null, true, '', 'a', 'abc', '😀😀', '1', '2030-01-31', 0, 1, 2, 3, -1, 0.3, 0.5, 1.5, -0.3, 2.7, 4.5],
  ...[300, 2 ** 31, -(2 ** 31), 2 ** 53 + 2, 1e19, 1e39],
  ...[[], [1], [1, 1], [1, 2, 3], [null], [null, null], [null, 1], ['a'], [{}], [{ c: 1 }], [{ a: 1 }, { a: 1 }]],
  ...[
    [{ a: 1 }, { a: 1, b: 1 }],
    [
      { a: 1, b: 2 },
      { b: 2, a: 1 },
    ],
    [{ a: 1 }, { a: 2 }],
  ],
  ...[{}, { a: 1 }, { a: 2 }, { b: 1 }, { a: 1, b: 1 }, { a: 3, b: 2 }, { a: null }, { a: null, b: 1 }, { c: null }],
  ...[{ a: 'a' }, { a: {} }, { a: { b: 1 } }, { b: { c: 1 } }, { a: [{ b: 1 }] }],
];

const pod = { apiVersion: 'v1', kind: 'Pod' };
const METADATA = [
  ...[
    {},
    null,
    'a',
    { name: 'Any Name' },
    { name: 'a/b' },
    { name: '..' },
    { name: 1 },
    { nmae: 'a' },
    { generateName: 'a%' },
  ],
  ...[
    { namespace: 'A' },
    { labels: { 'a b': 'c' } },
    { labels: { a: 'b c' } },
    { labels: { a: 1 } },
    { annotations: { '': '' } },
  ],
  ...[{ finalizers: ['a b'] }, { finalizers: ['a'] }, { creationTimestamp: null }, { creationTimestamp: 'now' }],
];
const INNER_OBJECTS = [
  ...[
    {},
    pod,
    { kind: 'Pod' },
    { ...pod, kind: '' },
    { ...pod, kind: 'a b' },
    { ...pod, kind: 1 },
    { ...pod, apiVersion: 'a/b/c' },
  ],
  ...[{ ...pod, a: 1 }, { ...pod, c: 1 }, ...METADATA.map((metadata) => ({ ...pod, metadata }))],
];

const FORMATS =
  `bsonobjectid byte cidr creditcard date date-time datetime duration email hexcolor hostname ipv4 ipv6 isbn
  isbn10 isbn13 k8s-long-name k8s-short-name mac password rgbcolor ssn uri uuid uuid3 uuid4 uuid5`.split(/\s+/);
const PATTERNS = [
  '^[[:alpha:]]+$',
  '(?i)^a',
  '^\\pL+\\z',
  '^a.b',
  '^a$',
  '\\Qa.b\\E',
  '^(?P<x>\\d+)$',
  '^\\s',
  '^.{4}$',
  '\\bb',
  '^[\\w-.]+$',
];
const STRINGS = {
  ...Object.fromEntries(FORMATS.map((format) => [format, { type: 'string', format }])),
  ...Object.fromEntries(PATTERNS.map((pattern, index) => [`pattern${index}`, { type: 'string', pattern }])),
};

const status = struct({ a: whole }, { required: ['a'] });
const crds = [
  crdOf('Keyword', Object.fromEntries(SCHEMAS.map((schema, index) => [`f${index}`, schema]))),
  crdOf('Text', STRINGS),
  crdOf('Holder', { open: { type: 'object', ...EMBEDDED, ...KEEPS }, closed: struct({ a: whole }, EMBEDDED) }),
  crdOf(
    'Root',
    { replicas: whole },
    {
      root: {
        properties: { status, metadata: struct({ name: { ...text, pattern: '^s' } }) },
        ...rules("self.kind == 'Root' && !self.metadata.name.endsWith('x')"),
      },
      version: {
        subresources: { status: {}, scale: { specReplicasPath: '.spec.replicas', statusReplicasPath: '.status.a' } },
      },
    },
  ),
  crdOf('Open', {}, { root: { ...KEEPS, properties: { status }, required: ['status'] } }),
];
const definitions = readDefinitions(crds);

let lab: Lab;
beforeAll(async () => {
  lab = await startLab();
  await installCrds(lab, crds);
});
afterAll(() => lab?.stop());

async function expectAgreement(objects: Json[]) {
  const { refused, missed, falselyRefused, notChecked } = tally(await verdictsOn(lab, objects, definitions));
  expect({ missed, falselyRefused, notChecked }).toEqual({ missed: [], falselyRefused: [], notChecked: [] });
  expect(refused).toBeGreaterThan(0);
  expect(refused).toBeLessThan(objects.length);
}

test("each keyword gives the server's verdict on values of every type", () =>
  expectAgreement(SCHEMAS.flatMap((_, index) => VALUES.map((value) => objectOf('Keyword', { [`f${index}`]: value })))));

test('each format and pattern refuses the strings that the server refuses', async () => {
  const objects = ALL_TEXTS.map((each) =>
    objectOf('Text', Object.fromEntries(Object.keys(STRINGS).map((key) => [key, each]))),
  );
  const differences = (await verdictsOn(lab, objects, definitions)).flatMap(({ object, causes, diagnostics }) => {
    const theirs = causes.map(({ field }) => field);
    // A host named NaN is valid, and gets a warning.
    const ours = diagnostics.flatMap(({ code, pointer }) =>
      code === 'value/stringified-undefined' ? [] : pointer?.join('.'),
    );
    return Object.keys(STRINGS)
      .filter((key) => theirs.includes(`spec.${key}`) !== ours.includes(`spec.${key}`))
      .map(
        (key) =>
          `${key} ${JSON.stringify(object.spec[key])}: the server ${theirs.includes(`spec.${key}`) ? 'refuses' : 'takes'} it`,
      );
  });
  expect(differences).toEqual([]);
});

test("an embedded object gets the server's verdict", () =>
  expectAgreement(
    INNER_OBJECTS.flatMap((inner) => [objectOf('Holder', { open: inner }), objectOf('Holder', { closed: inner })]),
  ));

test("the name, the status, the scale and the version get the server's verdict", () =>
  expectAgreement([
    ...[-1, 0, 2 ** 31].map((replicas) => objectOf('Root', { replicas })),
    ...['sax', 'other', 'Sample'].map((name) => objectOf('Root', {}, { metadata: { name } })),
    ...['Root', 'Open'].flatMap((kind) =>
      [
        {},
        { other: 1 },
        { status: {} },
        { status: { a: 1 } },
        { status: { a: 'a' } },
        { apiVersion: 'example.com/v2' },
      ].map((more) => objectOf(kind, {}, more)),
    ),
  ]));
