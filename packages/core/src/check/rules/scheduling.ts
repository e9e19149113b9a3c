import type * as K from '../../generated/types';
import { valueAt } from '../../values/data';
import { among } from '../formats/define';
import { dnsLabel, labelKey, labelValue, qualifiedName, subdomain } from '../formats/names';
import { between, positive } from '../formats/numbers';
import type { Selector } from '../../pods/selectors';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { show } from '../../diagnostics/wording';
import { checkFormat, exactlyWhen, forbid, joined, onlyWhen, repeats, unique } from './combinators';

const weight = between(1, 100);
const fieldKey = among('metadata.name');
const fieldOperator = among('In', 'NotIn');
const valuesByOperator = exactlyWhen<K.NodeSelectorRequirement>(['operator', 'In', 'NotIn', 'Gt', 'Lt'], 'values');
const valueWithEqual = onlyWhen<K.Toleration>(['operator', 'Equal', undefined], 'value');

function nodeRequirement(requirement: Seen<K.NodeSelectorRequirement>, at: Cursor): void {
  const { key, operator, values } = requirement;
  const ofField = at.field === 'matchFields';
  checkFormat(key, ofField ? fieldKey : labelKey, at, 'key');
  if (ofField && !checkFormat(operator, fieldOperator, at, 'operator')) return;
  for (const rule of valuesByOperator) rule(requirement, at);
  if (values && values.length > 1 && (ofField || operator === 'Gt' || operator === 'Lt')) {
    at.report(
      'value/out-of-range',
      `${ofField ? 'matchFields' : operator} takes one value, not ${values.length}.`,
      'Remove one of them.',
      'values',
    );
  }
  // The server lets any value through in a preference.
  if (!ofField && at.path.includes('preference')) return;
  values?.forEach((value, index) => checkFormat(value, ofField ? subdomain : labelValue, at, 'values', index));
}

function toleration(node: Seen<K.Toleration>, at: Cursor): void {
  valueWithEqual(node, at);
  if (node.key !== undefined || node.operator === 'Exists' || node.operator === null) return;
  at.report(
    'schema/missing-field',
    'The toleration has no key.',
    'Set key, or set operator to "Exists" to tolerate every taint.',
    'key',
  );
}

interface KeyedSelector {
  readonly labelSelector?: Selector | null;
  readonly matchLabelKeys?: readonly (string | null)[] | null;
  readonly mismatchLabelKeys?: readonly (string | null)[] | null;
}

function labelKeys(term: KeyedSelector, at: Cursor): void {
  if (term.labelSelector === undefined)
    return forbid(term, ['matchLabelKeys', 'mismatchLabelKeys'], 'without labelSelector', at);
  at.each('matchLabelKeys', term.matchLabelKeys, (key) => {
    if (key === null) return;
    const { matchLabels, matchExpressions } = term.labelSelector ?? {};
    const uses =
      Number(Object.hasOwn(matchLabels ?? {}, key)) + (matchExpressions ?? []).filter((own) => own.key === key).length;
    const other = term.mismatchLabelKeys?.includes(key) ? 'mismatchLabelKeys' : uses > 1 && 'labelSelector';
    if (!other && !uses) return;
    const message = `${show(key)} is in both matchLabelKeys and ${other || 'labelSelector'}.`;
    if (other) return at.report('schema/conflicting-fields', message, 'Remove it from one of them.');
    // The server adds the key to the selector of each pod that has the label, and then finds it there twice.
    if (valueAt(at.subject.podTemplate?.metadata, ['labels', key]) === undefined) return;
    at.reportOfPod('schema/conflicting-fields', message, 'Remove it from one of them.');
  });
}

function distinctSpread({ topologySpreadConstraints: constraints }: Seen<K.PodSpec>, at: Cursor): void {
  if (!constraints) return;
  repeats(
    constraints,
    ({ topologyKey, whenUnsatisfiable }) => topologyKey && joined(topologyKey, whenUnsatisfiable),
    (index) => {
      const message = `Two constraints spread over ${show(constraints[index]?.topologyKey)} with the same whenUnsatisfiable.`;
      at.report('schema/duplicate-item', message, 'Remove one of them.', 'topologySpreadConstraints', index);
    },
  );
}

export const schedulingSpecs = [
  struct<K.PodSpec>('PodSpec', {
    keys: { nodeSelector: labelKey },
    formats: {
      nodeSelector: labelValue,
      nodeName: subdomain,
      priorityClassName: subdomain,
      runtimeClassName: subdomain,
    },
    rules: [
      distinctSpread,
      unique('schedulingGates', 'name'),
      ({ nodeName, schedulingGates }, at) => {
        if (nodeName === undefined || !schedulingGates) return;
        at.reportOfPod(
          'schema/conflicting-fields',
          'A pod with schedulingGates cannot have nodeName.',
          'Remove nodeName.',
          'nodeName',
        );
      },
    ],
  }),
  struct<K.RuntimeClass>('RuntimeClass', { formats: { handler: dnsLabel } }),
  struct<K.Scheduling>('Scheduling', { keys: { nodeSelector: labelKey }, formats: { nodeSelector: labelValue } }),
  struct<K.PodSchedulingGate>('PodSchedulingGate', { formats: { name: qualifiedName } }),
  struct<K.NodeSelector>('NodeSelector', {}),
  struct<K.NodeSelectorRequirement>('NodeSelectorRequirement', { rules: [nodeRequirement] }),
  struct<K.PreferredSchedulingTerm>('PreferredSchedulingTerm', { formats: { weight }, optional: ['preference'] }),
  struct<K.WeightedPodAffinityTerm>('WeightedPodAffinityTerm', { formats: { weight } }),
  struct<K.PodAffinityTerm>('PodAffinityTerm', {
    formats: { topologyKey: labelKey, namespaces: dnsLabel, matchLabelKeys: labelKey, mismatchLabelKeys: labelKey },
    rules: [labelKeys],
  }),
  struct<K.Toleration>('Toleration', {
    formats: { key: labelKey, value: labelValue },
    rules: [toleration, onlyWhen(['effect', 'NoExecute'], 'tolerationSeconds')],
  }),
  struct<K.TopologySpreadConstraint>('TopologySpreadConstraint', {
    formats: { maxSkew: positive, minDomains: positive, matchLabelKeys: labelKey },
    rules: [onlyWhen(['whenUnsatisfiable', 'DoNotSchedule'], 'minDomains'), labelKeys],
  }),
];
