import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Json, Lab } from '@kubeloom/lab';
import { rootOf } from '../../module/testing/project';
import type { Project } from '../../testing';
import { installCrds } from '../../testing/crds';

/**
 * Applies a folder as Flux and Argo CD do with pruning on: what the last apply had and this one lacks is deleted, unless
 * its annotation says otherwise. Neither program can run here.
 */
export function pruningDeployer(lab: Lab): (folder: string, namespace: string) => Promise<void> {
  let inventory: Json[] = [];
  return async (folder, namespace) => {
    const built = (await lab.kubectl(['kustomize', folder])).stdout;
    // The context's namespace, as `-n` refuses objects of any other.
    const config = JSON.parse(readFileSync(lab.kubeconfig, 'utf8'));
    config.contexts[0].context.namespace = namespace;
    const kubeconfig = join(lab.tempFolder(), 'config');
    writeFileSync(kubeconfig, JSON.stringify(config));
    const applied = JSON.parse(
      (await lab.kubectl(['--kubeconfig', kubeconfig, 'apply', '--server-side', '-f', '-', '-o', 'json'], built))
        .stdout,
    );
    const objects: Json[] = applied.items ?? [applied];
    for (const old of inventory.filter(({ metadata }) => objects.every((each) => each.metadata.uid !== metadata.uid)))
      if (old.metadata.annotations?.['kustomize.toolkit.fluxcd.io/prune'] !== 'disabled') await lab.delete(old);
    inventory = objects;
  };
}

export interface Call {
  readonly name: string;
  readonly folder: string;
  /** Given if the module has that variable. */
  readonly namespace: string;
}

/** Makes a project the root of these modules, with the `import` blocks that they ask it to copy. */
export async function callFolders(lab: Lab, project: Project, calls: readonly Call[]): Promise<void> {
  const blocks = calls.map(({ name, folder, namespace }) => {
    const read = (file: string) => (existsSync(join(folder, file)) ? readFileSync(join(folder, file), 'utf8') : '');
    const given = read('variables.tf').includes('variable "namespace"') ? `namespace = "${namespace}"` : '';
    return `module "${name}" {\nsource = ${JSON.stringify(folder)}\n${given}\n}\n${read('imports.tf.example')}`;
  });
  writeFileSync(join(project.folder, 'main.tf'), [rootOf(lab, project, true), ...blocks].join('\n'));
  await project.initFor(calls.map(({ folder }) => folder).join());
}

/** Runs the `kubectl get ... | kubectl apply ...` that a refusal gives. */
export async function runHandover(lab: Lab, refusal: string): Promise<void> {
  const [, get, template, apply] = /`kubectl (get \S+ -n \S+) -o go-template='(.*?)' \| kubectl (.*?)`/.exec(refusal)!;
  const part = await lab.kubectl([...get!.split(' '), '-o', `go-template=${template}`]);
  await lab.kubectl(apply!.split(' '), part.stdout);
}

/** Each object's uid. One that is absent, or is being deleted, has none. */
export async function uidsOf(lab: Lab, objects: readonly Json[]): Promise<Record<string, string | undefined>> {
  const entries = objects.map(async (object) => {
    const { metadata } = (await lab.get(object)) ?? {};
    const { namespace = '', name } = object.metadata;
    const group = object.apiVersion.replace(/\/?v\d\w*$/, '');
    return [`${object.kind}.${group}/${namespace}/${name}`, metadata?.deletionTimestamp ? undefined : metadata?.uid];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** A namespaced kind of `example.com`, served at `v1` and `v2`. */
export function crdOf(kind: string, plural: string): Json {
  const spec = { type: 'object', properties: { size: { type: 'integer' } } };
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec } } };
  const versions = ['v1', 'v2'].map((name) => ({ name, served: true, storage: name === 'v1', schema }));
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.example.com` },
    spec: { group: 'example.com', scope: 'Namespaced', names: { kind, plural }, versions },
  };
}

/** Installs `Widget`, and a namesake of the built-in `NetworkPolicy`. */
export function installCustomKinds(lab: Lab): Promise<void> {
  return installCrds(lab, [crdOf('Widget', 'widgets'), crdOf('NetworkPolicy', 'networkpolicies')]);
}
