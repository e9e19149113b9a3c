import type { KubernetesObject } from '@kubeloom/core';
import { kindSchema } from '@kubeloom/core/internal';
import { bodyOf, groupPath, waitFor, type Json, type Lab } from '@kubeloom/lab';
import { installCrds, realCrds } from '../../testing/crds';

let real: Json[] | undefined;

/** The real definition where `KUBELOOM_CRDS` has it. Otherwise one that takes any content stands in. */
async function define(lab: Lab, { apiVersion, kind, metadata, ...content }: Json): Promise<void> {
  const [group, version] = apiVersion.split('/');
  const crd = (real ??= realCrds()).find(({ spec }) => spec.group === group && spec.names.kind === kind);
  if (crd) return (await lab.get(crd)) ? undefined : installCrds(lab, [crd]);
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

/** The provider cannot create such a Pod. */
export const getsTokenBesideVolumes = ({ kind, spec }: Json): boolean =>
  kind === 'Pod' && spec.volumes !== undefined && spec.automountServiceAccountToken !== false;

/** Makes the namespaces and kinds that a file counts on. Returns a function that removes its objects again. */
export async function prepareFor(lab: Lab, objects: readonly KubernetesObject[]): Promise<() => Promise<void>> {
  const needed = new Set(objects.flatMap(({ metadata }) => metadata.namespace ?? []));
  for (const { kind, metadata } of objects) if (kind === 'Namespace') needed.delete(metadata.name);
  const added = [...needed]
    .filter((namespace) => !/^(default|kube-system)$/.test(namespace))
    .map((namespace) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } }));
  for (const { metadata } of added) await lab.createNamespace(metadata.name);
  for (const object of objects) if (!kindSchema(object.apiVersion, object.kind)) await define(lab, object);
  return async () => {
    for (const object of [...added, ...objects].reverse()) await remove(lab, object);
  };
}
