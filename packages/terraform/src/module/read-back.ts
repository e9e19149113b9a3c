import type { KubernetesObject } from '@kubeloom/core';
import { asData, isData, sha256, type Data, type FileReader, type Found } from '@kubeloom/core/internal';
import { NAMESPACE_VARIABLE } from '../syntax/dialect';
import { hasExpression, interpolate } from '../syntax/template';
import { parseBlocks, type ParsedBlock } from './parse';

const RESOURCE = /(?<=^resource ")kube\w+" "[\w-]+(?=" \{$)/gm;
/** Such a resource serves another, and applies no object of the bundle. */
const HELPER = /__(?:wait|disown_\d|former|retried)$/;

/** What ends a key that Terraform is not to know until the values are known. */
const LATE_KEY = /\$\{can\(keys\(.*/;

/** The provider never sends a null, such as a nonce. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isData(value)) return value;
  const kept = Object.entries(value).filter(([, inner]) => inner !== null);
  return Object.fromEntries(kept.map(([key, inner]) => [key.replace(LATE_KEY, ''), withoutNulls(inner)]));
}

/** The object that each resource type applies. */
const OBJECTS: Readonly<Record<string, (given: Data, name: string) => unknown>> = {
  kubernetes_manifest: ({ manifest }) => withoutNulls(manifest),
  kubectl_manifest: ({ yaml_body }) => yaml_body,
  kubernetes_secret_v1: ({ metadata, type, immutable, binary_data: data }) => {
    return { apiVersion: 'v1', kind: 'Secret', metadata, type, immutable, data };
  },
  kubernetes_priority_class_v1: ({ metadata, value, description, ...rest }) => {
    const fields = { value, description, globalDefault: rest.global_default, preemptionPolicy: rest.preemption_policy };
    return { apiVersion: 'scheduling.k8s.io/v1', kind: 'PriorityClass', metadata, ...fields };
  },
  kubernetes_env: ({ metadata, 'dynamic env': late, env = asData(late).for_each }, name) => {
    return { apiVersion: 'v1', kind: 'EnvPatch', metadata: { ...asData(metadata), name: name.split('_').at(-1) }, env };
  },
};

function blocksOf(text: string): ParsedBlock[] {
  try {
    return parseBlocks(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const problem = `The earlier main.tf cannot be read at ${error.message}, so kubeloom cannot tell what it would replace.`;
    const fix = 'Restore the file as it was rendered.';
    throw Object.assign(new Error(`${problem}\n  Fix: ${fix}`), { name: 'ManifestError', problem, fix });
  }
}

/** Gives a function that adds a hash of each local value to its name, so that a change there shows in the field. */
function hasher(locals: Data): (value: unknown) => unknown {
  const hashes = new Map<string, string>();
  const left = new Map(Object.entries(locals));
  function named(reference: string, name: string): string {
    const value = left.get(name);
    // A file that someone has edited may have a value that refers to itself.
    if (left.delete(name)) hashes.set(name, sha256(JSON.stringify(hashed(value)), 8));
    return hashes.has(name) ? `${reference}#${hashes.get(name)}` : reference;
  }
  function hashed(value: unknown): unknown {
    if (typeof value === 'string') return hasExpression(value) ? value.replace(/\blocal\.(\w+)/g, named) : value;
    if (Array.isArray(value)) return value.map(hashed);
    return isData(value)
      ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, hashed(inner)]))
      : value;
  }
  return hashed;
}

export const moduleReader: FileReader = {
  isOpen: hasExpression,
  read({ 'main.tf': text = '' }, known) {
    const recorded = new Set(known.map(({ notes }) => notes?.address));
    const isKnown = (address: string): boolean => recorded.has(address) || HELPER.test(address);
    if ((text.match(RESOURCE) ?? []).every((labels) => isKnown(labels.replace('" "', '.')))) return [];
    const resources = new Map(
      blocksOf(text).map(({ labels, body }) => [labels.slice(labels[0] === 'resource' ? 1 : 0).join('.'), body]),
    );
    const hashed = resources.has('locals') ? hasher(asData(resources.get('locals'))) : undefined;
    return [...resources].flatMap(([address, body]): Found[] => {
      const [type = '', name = ''] = address.split('.');
      const applied = OBJECTS[type]?.(body, name);
      const object = asData(hashed?.(applied) ?? applied) as KubernetesObject;
      if (isKnown(address) || !isData(object.metadata)) return [];
      if (object.metadata.namespace === interpolate(`var.${NAMESPACE_VARIABLE}`))
        delete asData(object.metadata).namespace;
      const trigger = resources.get(`terraform_data.${name}`) ?? resources.get(`terraform_data.${name}_inputs`);
      const protect = asData(body.lifecycle).prevent_destroy === true;
      const counted = body.count === undefined ? object : { ...object, '(count)': hashed?.(body.count) ?? body.count };
      return [{ object: counted, protect, notes: { address, trigger: asData(trigger?.triggers_replace).sha256 } }];
    });
  },
};
