import type { Definition, KubernetesObject } from '@kubeloom/core';
import { Catalog, definedKind, groupBy, valueAt, withoutDefaults } from '@kubeloom/core/internal';
import type { NamedKind } from '@kubeloom/crds/internal';
import { identityOf } from '../../input/identity';
import { placeOf, type Manifest } from '../../input/manifests';
import { UsageError } from '../../terminal/errors';
import { customSchemaOf, defines, functionFor } from './custom';
import type { Entry, Form } from './entry';
import { firstForm } from './forms';

export interface Input {
  readonly entries: readonly Entry[];
  /** The bundle's. */
  readonly namespace: string | undefined;
  /** Whether some objects name a namespace, and others that need one do not. */
  readonly isPartlyPlaced: boolean;
  /** Objects that were given more than once: the earlier copies. */
  readonly replaced: readonly Entry[];
}

export interface ReadOptions {
  /** For objects that name none, and the bundle's. Default: they get none. */
  readonly namespace?: string;
  /** Whether to write Secrets with their values, and not as `existing`. Default: no. */
  readonly includeSecrets?: boolean;
  /** From `--crds`. Default: none. */
  readonly definitions?: readonly Definition[];
  readonly kindsModule?: { readonly kinds: readonly NamedKind[] } | undefined;
  /** Called as the manifests are read. Default: nothing is. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** How custom kinds that are cluster-wide tend to be named: ClusterIssuer, GatewayClass. */
const CLUSTER_WIDE_NAME = /^Cluster[A-Z]|[a-z]Class$/;

export function readEntries(manifests: readonly Manifest[], options: ReadOptions): Input {
  const catalog = new Catalog(manifests.flatMap(({ object }) => definedKind(object) ?? []));
  const byKey = new Map<string, Entry>();
  const replaced: Entry[] = [];
  const homes: (string | undefined)[] = [];

  manifests.forEach((manifest, index) => {
    const written = identified(manifest);
    const given = withoutDefaults(written, customSchemaOf(written, options.definitions));
    const { kind } = given;
    const { name, namespace: own, ...metadata } = given.metadata;
    const listedScope = catalog.kindOf(given).scope;
    const definedScope = listedScope ? undefined : options.definitions?.find(defines(given))?.scope;
    const scope = listedScope ?? definedScope;
    const known = scope && scope === 'namespaced';
    const assumedScope =
      known !== undefined || own ? undefined : CLUSTER_WIDE_NAME.test(kind) ? 'cluster' : 'namespaced';
    const namespaced = known ?? assumedScope !== 'cluster';
    const namespace = namespaced ? own || options.namespace : undefined;
    if (namespaced) homes.push(namespace);

    const within = namespace === undefined ? {} : { namespace };
    const object = { ...given, metadata: { name, ...within, ...metadata } };
    const key = identityOf(object);
    const earlier = byKey.get(key);
    if (earlier) replaced.push(earlier);
    const customFunction = functionFor(object, options.kindsModule?.kinds);
    const form: Form = customFunction ? { is: 'intent' } : firstForm(object, options.includeSecrets);
    byKey.set(key, {
      key,
      id: { kind, name, ...within },
      object,
      source: manifest,
      assumedScope,
      definedScope,
      customFunction,
      form,
      notes: [],
    });
    options.onProgress?.(index + 1, manifests.length);
  });

  const entries = [...byKey.values()];
  const isPartlyPlaced = homes.includes(undefined) && homes.some(Boolean);
  return { entries, namespace: options.namespace ?? usualNamespace(homes), isPartlyPlaced, replaced };
}

function identified(manifest: Manifest): KubernetesObject {
  const { object } = manifest;
  for (const field of ['apiVersion', 'kind', 'metadata.name']) {
    const value = valueAt(object, field.split('.'));
    if (typeof value === 'string' && value !== '') continue;
    const fix = valueAt(object, ['metadata', 'generateName'])
      ? 'A bundle knows each object by its name, so give it one in place of generateName.'
      : 'Give it one, as text.';
    throw new UsageError(`${placeOf(manifest)}: The object has no ${field}.`, [`Fix: ${fix}`]);
  }
  if (typeof (valueAt(object, ['metadata', 'namespace']) ?? '') !== 'string') {
    throw new UsageError(`${placeOf(manifest)}: The object's namespace is not text.`, ['Fix: Put it in quotes.']);
  }
  return object as KubernetesObject;
}

/** None when some object has none: the bundle's namespace would be added to it. */
function usualNamespace(namespaces: readonly (string | undefined)[]): string | undefined {
  const uses = groupBy(namespaces, (namespace) => namespace);
  return uses.has(undefined) ? undefined : [...uses].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}
