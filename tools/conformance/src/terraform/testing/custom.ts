import { bundle, raw, type Bundle, type Definition } from '@kubeloom/core';
import { build } from '@kubeloom/core/adapter';
import { comparable, type Json, type Lab } from '@kubeloom/lab';
import type { ResourceType } from '@kubeloom/terraform';
import { terraformPlanner } from '@kubeloom/terraform/internal';

export function bundleOf(objects: readonly Json[], definitions: readonly Definition[]): Bundle {
  return bundle(
    'custom',
    { namespace: 'default', definitions },
    objects.map((object) => raw(object)),
  );
}

/** The definition of a namespaced `Widget` in `example.com/v1`. */
export function widgetCrd(openAPIV3Schema: Json): Json {
  const versions = [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema } }];
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'widgets.example.com' },
    spec: { group: 'example.com', scope: 'Namespaced', names: { kind: 'Widget', plural: 'widgets' }, versions },
  };
}

const unused = (): never => {
  throw new Error('Nothing is late.');
};

/** The codes by which the synth says that it cannot store an object as it is, by the object's name. */
export function objections(
  objects: readonly Json[],
  definitions: readonly Definition[],
  resourceType: ResourceType,
): Map<string, string> {
  const { diagnostics } = build(bundleOf(objects, definitions), {
    checks: [terraformPlanner({ options: { resourceType }, writer: { write: unused } }).check],
  });
  const said = diagnostics.filter(({ severity, code }) => severity === 'error' || code === 'cdktf/empty-value');
  return new Map(said.map(({ object, code }) => [object!.split('/').at(-1)!, code]));
}

export const withName = (object: Json, name: string): Json => ({ ...object, metadata: { ...object.metadata, name } });

/** A live object less its name and what the server allocates. */
export const content = (live: Json): Json => live && withName(comparable(live), '');

/** The request that `kubectl apply --server-side` sends. Gives the stored object, or nothing if the server refuses. */
export async function serverSideApply(lab: Lab, object: Json, dryRun = false): Promise<Json> {
  const path = `${await lab.pathOf(object)}?fieldManager=kubectl&fieldValidation=Strict${dryRun ? '&dryRun=All' : ''}`;
  const { ok, body } = await lab.request('PATCH', path, object, 'application/apply-patch+yaml');
  return ok ? body : undefined;
}

/** The examples that the server accepts, each under a name of its own in the default namespace, and as it would store them. */
export async function accepted(lab: Lab, examples: readonly Json[], crds: readonly Json[]): Promise<Json[]> {
  const found: Json[] = [];
  for (const [index, example] of examples.entries()) {
    const { labels, annotations, finalizers } = example.metadata ?? {};
    const isServed = crds.some(
      ({ spec }) =>
        spec.names.kind === example.kind &&
        spec.versions.some(({ name, served }: Json) => served && `${spec.group}/${name}` === example.apiVersion),
    );
    const object = JSON.parse(
      JSON.stringify({ ...example, metadata: { name: `e${index}`, labels, annotations, finalizers } }),
    );
    const stored = isServed && (await serverSideApply(lab, object, true));
    if (stored) found.push({ object, stored });
  }
  return found;
}

export function countOf(values: Iterable<string>): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}
