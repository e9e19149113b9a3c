import { sourceOf } from '../intents/included';
import { storeLayer, type IntentData } from '../intents/intent';
import { WORKLOAD_KINDS } from '../intents/merge-rules';
import type { Catalog } from '../kinds/catalog';
import { asData, asList, isData, type Data } from '../values/data';
import type { Settings } from './settings';

/** A map puts such keys first, whatever their order in the list. */
const INDEX_LIKE = /^\d+$/;

/**
 * An included workload that asks for `enforce`, as the typed intent that gives the same object. The layers then merge as
 * they do for any workload. Anything else, and a workload that no typed intent can say, is returned as it is.
 */
export function openToEnforce(intent: IntentData, settings: Settings, catalog: Catalog): IntentData {
  const { kind, name, namespace, raw, layers } = intent;
  if (!raw || settings.above.length === 0 || !sourceOf(intent)?.enforce || !WORKLOAD_KINDS.includes(kind))
    return intent;
  const object = asData(raw.props);
  const props = object.apiVersion === catalog.kind(kind).versions[0]?.apiVersion && workloadProps(object);
  return props ? { kind, name, namespace, layers: [storeLayer(props, raw.site), ...layers.slice(1)] } : intent;
}

function workloadProps({ apiVersion, kind, metadata, spec, ...others }: Data): Data | undefined {
  let isExact = true;

  function byKey(list: unknown, keyOf: (item: Data) => readonly [key: unknown, value: Data]): Data | undefined {
    if (list == null) return undefined;
    const entries = asList(list).map((item) => keyOf(asData(item)));
    const keys = new Set(entries.map(([key]) => key).filter((key) => typeof key === 'string' && !INDEX_LIKE.test(key)));
    isExact &&= Array.isArray(list) && keys.size === entries.length;
    return Object.fromEntries(entries);
  }

  const container = ({ name, env, volumeMounts, ...fields }: Data): [unknown, Data] => [
    name,
    {
      ...fields,
      env: byKey(env, ({ name: variable, ...value }) => [variable, value]),
      envOrder: 'declared',
      mounts: byKey(volumeMounts, ({ mountPath, name: volume, ...options }) => [mountPath, { volume, ...options }]),
    },
  ];

  function podProps(template: unknown, selector: unknown): Data {
    const { containers, initContainers, volumes, serviceAccount, ...fields } = asData(asData(template).spec);
    // The server ignores the deprecated field when the other is set.
    const serviceAccountName = fields.serviceAccountName || serviceAccount || undefined;
    const pod: Data = { ...fields, serviceAccountName, ...templateFields(asData(template).metadata) };
    return {
      // A Job's or a Pod's labels stand in for the selector that companions and `spread` need.
      selector: selector ?? (isData(pod.labels) ? { matchLabels: pod.labels } : null),
      pod,
      containers: byKey(containers, container),
      initContainers: byKey(initContainers, container),
      volumes: byKey(volumes, ({ name, ...source }) => [name, source]),
    };
  }

  function controllerProps({ template, selector, jobTemplate, volumeClaimTemplates, ...fields }: Data): Data {
    if (jobTemplate !== undefined) {
      const { metadata: ofJob, spec: jobSpec } = asData(jobTemplate);
      const { template: ofPod, selector: manual, ...job } = asData(jobSpec);
      return { ...fields, job: { ...job, ...templateFields(ofJob) }, ...podProps(ofPod, manual) };
    }
    const claims = byKey(volumeClaimTemplates, (claim) => {
      const { name, ...rest } = asData(claim.metadata);
      return [name, { ...asData(claim.spec), ...templateFields(rest) }];
    });
    return { ...fields, volumeClaimTemplates: claims, ...podProps(template, selector) };
  }

  const { name, namespace, labels, annotations, ...rest } = asData(metadata);
  const own =
    kind === 'Pod'
      ? podProps({ metadata: { labels }, spec }, undefined)
      : { ...controllerProps(asData(spec)), labels: labels ?? undefined };
  return isExact ? { ...own, annotations, profile: 'none', patch: { ...others, metadata: rest } } : undefined;
}

function templateFields(given: unknown): Data {
  const { labels, annotations, ...metadata } = asData(given);
  return { labels, annotations, metadata };
}
