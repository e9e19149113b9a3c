import { canonical, kindSchema, STANDARD_CATALOG, withoutDefaults } from '@kubeloom/core/internal';
import { bodyOf, comparable, startLab, startMirror, type Json, type Lab, type Mirror } from '@kubeloom/lab';
import { corpusFiles, corpusObjects } from '../testing/corpus';
import { seeded } from '../testing/random';
import { asStored, notEchoed, unforeseen } from './testing/differences';
import { randomObject } from './testing/objects';

const PER_KIND = Number(process.env.KUBELOOM_OBJECTS_PER_KIND ?? 25);

/** @param store - What the server makes of an object. */
async function expectSameInEveryForm(given: Json, store: (object: Json) => Promise<Json>): Promise<void> {
  const ours = canonical(given);
  const stored = await store(given);

  expect(await store(ours)).toEqual(stored);
  expect(canonical(ours)).toStrictEqual(ours);
  expect(await store(withoutDefaults(given))).toEqual(stored);
  expect(await store(withoutDefaults(ours))).toEqual(stored);
}

describe('real manifests', () => {
  let lab: Lab;
  beforeAll(async () => (lab = await startLab()));
  afterAll(() => lab?.stop());

  const dryRun = async (object: Json) =>
    bodyOf(await lab.dryRun(object), `create ${object.kind}/${object.metadata.name}`);

  test.each([
    { selector: { a: 'a' } },
    { selector: { a: 'a' }, clusterIP: 'None' },
    { clusterIP: 'None' },
    { type: 'LoadBalancer', externalTrafficPolicy: '' },
    { type: 'ExternalName', externalName: 'db.example' },
  ])('a Service with %j is stored the same in every form', async (spec) => {
    const given = {
      apiVersion: 'v1',
      kind: 'Service',
      metadata: { name: 'a' },
      spec: { ...spec, ports: [{ port: 80 }] },
    };

    await expectSameInEveryForm(given, async (each) => comparable(await dryRun(each)));
  });

  test.each(corpusFiles())('%s is stored the same as written, canonical and without defaults', async (file) => {
    for (const object of corpusObjects(file)) {
      const schema = kindSchema(object.apiVersion, object.kind);
      if (!schema) {
        expect(canonical(object).spec).toEqual(object.spec);
        continue;
      }
      const given = {
        ...object,
        metadata: { ...object.metadata, namespace: schema.namespaced ? 'default' : undefined },
      };
      const ours = canonical(given);
      const echo = await dryRun(ours);

      expect(notEchoed(ours, echo)).toEqual([]);
      await expectSameInEveryForm(given, async (each) => comparable(await dryRun(each)));
      // A live Job has a selector that the server made, and will not take back.
      if (object.kind !== 'Job') {
        const dump: Json = withoutDefaults(echo);
        // Nor does it take back the address that a dry run pretends to allocate.
        if (object.kind === 'Service' && dump.spec.clusterIP !== 'None') delete dump.spec.clusterIP;
        expect(comparable(await dryRun(dump))).toEqual(comparable(echo));
      }
      if (object.kind === 'Deployment' && !JSON.stringify(object).includes('terminationMessagePath')) {
        expect(withoutDefaults(echo).spec).not.toHaveProperty('template.spec.containers.0.terminationMessagePath');
      }
    }
  });
});

describe('random objects', () => {
  let lab: Lab;
  let mirror: Mirror;
  beforeAll(async () => {
    lab = await startLab({
      webhooks: true,
      serverFlags: ['--disable-admission-plugins=ServiceAccount,Priority,DefaultTolerationSeconds,RuntimeClass'],
    });
    mirror = await startMirror(lab);
  });
  afterAll(() => Promise.all([mirror?.close(), lab?.stop()]));

  async function reflect(object: Json): Promise<Json> {
    const reflection = await mirror.reflect(object);
    if (!reflection.object) throw new Error(`${reflection.refusal}\n${JSON.stringify(object)}`);
    return asStored(reflection.object);
  }

  async function store(object: Json): Promise<Json> {
    const reflected = await reflect(object);
    // The server defaults this only after webhooks have seen the object.
    delete reflected.spec?.ipFamilyPolicy;
    return reflected;
  }

  // The server shows no webhook the kinds of this group.
  const kinds = STANDARD_CATALOG.builtInKinds()
    .flatMap(({ versions }) => versions)
    .filter(({ apiVersion }) => !apiVersion.startsWith('admissionregistration.'));

  test.each(kinds)(
    'a $apiVersion $kind reads the same in every form, is echoed, and gains no unknown default',
    async (schema) => {
      const random = seeded(schema.kind);
      const objects = Array.from({ length: PER_KIND }, () => randomObject(random, schema));
      await Promise.all(
        objects.map(async (given) => {
          const ours = canonical(given);
          const echo = await reflect(ours);

          expect(notEchoed(ours, echo)).toEqual([]);
          await expectSameInEveryForm(given, store);
          expect(await store(withoutDefaults(echo))).toEqual(await store(echo));
          expect(unforeseen(withoutDefaults(echo), ours)).toEqual([]);
        }),
      );
    },
  );
});
