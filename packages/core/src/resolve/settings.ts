import type { Site } from '../diagnostics/location';
import { show } from '../diagnostics/wording';
import { RELEASE_NAMESPACE, type Expr, type Tokens } from '../expressions';
import type { BundleData, Ignore } from '../intents/bundle';
import { namespaceName } from '../intents/intent';
import { KEEPS_NULL, merge } from '../intents/merge';
import type { Profile } from '../intents/types/workload';
import type { Data } from '../values/data';
import type { ObjectId } from '../values/objects';
import type { OuterDefinitions } from './definitions';
import { inLayerOrder, readPolicies, withIncluded, type ReadPolicy } from './read-policies';
import type { Reader } from './reader';
import type { LayerSource } from './types';

/** A `defaults` or `enforce`, as given. */
export interface SharedSource {
  readonly source: LayerSource;
  readonly owner: string;
  readonly site: Site;
  readonly layers: unknown;
}

/** What an adapter says beneath the bundle. */
export interface OuterSettings extends OuterDefinitions {
  readonly namespace?: string;
  readonly labels?: Data;
  readonly tokens?: Tokens | undefined;
  readonly openNamespace?: boolean;
  readonly protectedBefore?: readonly ObjectId[] | undefined;
}

/** What the bundle and the adapter say of every item. */
export interface Settings {
  readonly site: Site;
  readonly options: Data;
  readonly namespace: string | undefined;
  /** What stands for the namespace that is chosen at deploy time, if one is. */
  readonly openNamespace: Expr | undefined;
  /** The protected objects of earlier renders. */
  readonly protectedBefore: readonly ObjectId[];
  readonly labels: Data;
  readonly profile: Profile;
  readonly policies: readonly ReadPolicy[];
  readonly below: readonly SharedSource[];
  readonly above: readonly SharedSource[];
  readonly ignore: readonly Ignore[];
  readonly kubernetesMinor: number | undefined;
  /** The egress rules that stand in for the usual one for DNS. */
  readonly dns: readonly unknown[] | undefined;
}

export const PROFILES: readonly Profile[] = ['restricted', 'none'];
const OPTIONS = [
  'namespace',
  'profile',
  'defaults',
  'writtenByOthers',
  'commonLabels',
  'policies',
  'exemptions',
  'ignore',
  'inputs',
  'names',
  'definitions',
  'kinds',
  'kubernetes',
  'snapshot',
  'dns',
];
const OLDEST_MINOR = 25;

export function readSettings(bundle: BundleData, adapter: OuterSettings, read: Reader): Settings {
  const { site } = bundle.options;
  const options = read.fields(read.stored(bundle.options), OPTIONS, []);
  const policies = readPolicies(options.policies, read);
  const ofPolicies = (field: 'defaults' | 'enforce'): SharedSource[] =>
    inLayerOrder(policies, field).map(({ name, site, [field]: layers }) => ({
      source: `policy ${field}`,
      owner: name,
      site,
      layers,
    }));
  const own: SharedSource = { source: 'bundle defaults', owner: bundle.name, site, layers: options.defaults };
  const all = withIncluded(policies);
  const dns = options.dns ?? all.findLast((policy) => policy.dns != null)?.dns;
  return {
    site,
    options,
    namespace: namespaceName(options.namespace) ?? adapter.namespace,
    openNamespace: adapter.openNamespace ? RELEASE_NAMESPACE : undefined,
    protectedBefore: adapter.protectedBefore ?? [],
    labels: [
      adapter.labels,
      read.map(options.commonLabels, ['commonLabels']),
      ...all.map((each) => each.commonLabels),
    ].reduce<Data>((below, labels) => merge(below, labels ?? {}, KEEPS_NULL) as Data, {}),
    profile: read.choice(options.profile, PROFILES, ['profile']) ?? 'restricted',
    policies,
    below: [...ofPolicies('defaults'), own].filter(({ layers }) => layers),
    above: ofPolicies('enforce').filter(({ layers }) => layers),
    ignore: readIgnores(options.ignore, read),
    kubernetesMinor: readVersion(options.kubernetes, read),
    dns: dns == null ? undefined : [dns].flat().map((rule, index) => read.map(rule, ['dns', index])),
  };
}

function readIgnores(given: unknown, read: Reader): Ignore[] {
  return read.list(given, ['ignore']).flatMap((each, index) => {
    const entry = read.fields(each, ['code', 'object', 'reason'], ['ignore', index]);
    const missing = ['code', 'reason'].find((field) => typeof entry[field] !== 'string' || !entry[field].trim());
    if (missing === undefined) return [entry as unknown as Ignore];
    const fix = 'Write `{ code, reason }`, with a reason that the next reader can judge.';
    return (
      read.fail('schema/missing-field', ['ignore', index, missing], `An \`ignore\` entry has no ${missing}.`, fix) ?? []
    );
  });
}

function readVersion(given: unknown, read: Reader): number | undefined {
  if (given == null) return undefined;
  const minor = typeof given === 'string' ? Number(/^v?1\.(\d+)(\.\d+.*)?$/.exec(given)?.[1]) : NaN;
  if (minor >= OLDEST_MINOR) return minor;
  const fix = `Give a string such as '1.29', from '1.${OLDEST_MINOR}' on.`;
  return read.fail(
    'schema/unsupported-value',
    ['kubernetes'],
    `${show(given)} is not a supported Kubernetes version.`,
    fix,
  );
}
