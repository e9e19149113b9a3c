import { bundle, compile, raw } from '@kubeloom/core';
import { kindSchema } from '@kubeloom/core/internal';
import { bodyOf, groupPath, startLab, waitFor, type Json, type Lab } from '@kubeloom/lab';
import { kubectlApply, liveObjects, terraformProject } from '../testing';
import { corpusFiles, corpusObjects } from '../testing/corpus';

let viaTerraform: Lab;
let viaKubectl: Lab;
const inBoth = (act: (lab: Lab) => Promise<unknown>) => Promise.all([viaTerraform, viaKubectl].map(act));

beforeAll(async () => {
  // The checks have a suite of their own for the warnings that these files raise.
  jest.spyOn(console, 'warn').mockImplementation();
  viaTerraform = await startLab();
  viaKubectl = await startLab();
});
afterAll(() => inBoth(async (lab) => lab?.stop()));

/** A definition that takes any content stands in for the one that a real cluster would have. */
async function define(lab: Lab, { apiVersion, kind, metadata, ...content }: Json): Promise<void> {
  const [group, version] = apiVersion.split('/');
  const plural = `${kind.toLowerCase()}s`;
  const properties = Object.fromEntries(
    Object.keys(content).map((key) => [key, { 'x-kubernetes-preserve-unknown-fields': true }]),
  );
  const schema = { openAPIV3Schema: { type: 'object', properties } };
  const definition = {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}`, annotations: { 'api-approved.kubernetes.io': 'unapproved, for tests' } },
    spec: {
      group,
      names: { kind, plural },
      scope: 'Namespaced',
      versions: [{ name: version, served: true, storage: true, schema }],
    },
  };
  if (!(await lab.get(definition))) await lab.create(definition);
  await waitFor(`the kind ${kind}`, async () => (await lab.request('GET', `${groupPath(apiVersion)}/${plural}`)).ok);
}

/** Files share some names, so each leaves nothing behind. No controller runs here that would remove a finalizer. */
async function remove(lab: Lab, object: Json): Promise<void> {
  const live = await lab.get(object);
  if (!live) return;
  if (live.metadata.finalizers) await lab.patch(object, { metadata: { finalizers: null } });
  await lab.delete(object);
  if (object.kind !== 'Namespace') return;
  const finalized = { ...(await lab.get(object)), spec: {} };
  bodyOf(await lab.request('PUT', `${await lab.pathOf(object)}/finalize`, finalized), 'finalize a namespace');
}

const getsTokenBesideVolumes = ({ kind, spec }: Json): boolean =>
  kind === 'Pod' && spec.volumes !== undefined && spec.automountServiceAccountToken !== false;

test.each(corpusFiles())(
  '%s gives the same objects through kubectl and Terraform, and an empty second plan',
  async (file) => {
    const name = file.replace('.yaml', '');
    const written = corpusObjects(file);
    const project = terraformProject(viaTerraform);
    const bundleWith = (patch?: object) =>
      bundle(
        name,
        { namespace: name },
        written.map((object) => raw(object, getsTokenBesideVolumes(object) ? { patch } : {})),
      );

    // The provider cannot create such a Pod. It must be refused, and must go in by the way round that the refusal offers.
    if (written.some(getsTokenBesideVolumes))
      expect(() => project.synthBundle(bundleWith())).toThrow('cdktf/pod-volumes');
    const app = bundleWith({ spec: { automountServiceAccountToken: false } });
    project.synthBundle(app);
    const { objects } = compile(app);
    expect(objects).toHaveLength(written.length);

    const needed = new Set(objects.flatMap(({ metadata }) => metadata.namespace ?? []));
    for (const { kind, metadata } of objects) if (kind === 'Namespace') needed.delete(metadata.name);
    const added = [...needed]
      .filter((namespace) => !/^(default|kube-system)$/.test(namespace))
      .map((namespace) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } }));

    try {
      for (const { metadata } of added) await inBoth((lab) => lab.createNamespace(metadata.name));
      for (const object of objects) {
        if (!kindSchema(object.apiVersion, object.kind)) await inBoth((lab) => define(lab, object));
      }
      await kubectlApply(viaKubectl, app);

      expect((await project.apply()).errors).toEqual([]);
      expect(await liveObjects(viaTerraform, objects)).toEqual(await liveObjects(viaKubectl, objects));
      const { errors, changes } = await project.plan();
      expect({ errors, changes }).toEqual({ errors: [], changes: {} });
    } finally {
      for (const object of [...added, ...objects].reverse()) await inBoth((lab) => remove(lab, object));
    }
  },
);
