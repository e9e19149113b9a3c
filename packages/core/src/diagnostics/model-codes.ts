import { errorCode as error, warningCode as warning, type CodeInfo } from './diagnostic';

/** What can go wrong on the way from intents to objects. Codes are permanent: users name them in `ignore`. */
export const modelCodes = {
  'bundle/invalid-item': error('A bundle lists something that is not an intent or an `existing` object.'),
  'bundle/duplicate-object': error('Two objects have the same kind, namespace and name.'),
  'layer/threw': error('A function among `defaults` or `enforce` threw.'),
  'kind/threw': error('A function of a `KindInfo` threw.'),
  'custom/unread-definition': warning(
    'A listed CustomResourceDefinition cannot be read in full, so its objects get fewer checks.',
  ),
  'value/undefined': warning(
    "A Secret's value, or what a Service or a network policy selects, is given as `undefined`.",
  ),
  'value/cyclic': error('A value contains itself.'),
  'late/in-identity': error('A late value stands in a name, a namespace or a map key.'),
  'input/invalid': error('An input is malformed, shares its name with another, or was encoded before it had a value.'),
  'input/unlisted': error("An object uses an input that is not in the bundle's `inputs`."),
  'input/missing-value': error('An input has no default, and was given no value.'),
  'input/unknown': error('A value was given for an input that the bundle does not have.'),
  'input/wrong-value': error("A value has the wrong type, or breaks the input's constraints."),
  'input/sensitive': error("A sensitive input stands outside a Secret's data, or its value would be written down."),
  'reference/missing': error('A reference names an object that is neither listed nor `existing`.'),
  'reference/ambiguous': warning('A reference gives no API group, and objects of two groups have that kind and name.'),
  'reference/wrong-kind': error('A reference names a kind of object that cannot be used there.'),
  'reference/other-namespace': error('A reference names an object in a namespace that it cannot reach.'),
  'reference/no-port': error('A port is left out or named, and there is no such port to take.'),
  'reference/no-selector': error('Pods are to be selected, but have no selector that can be used there.'),
  'reference/assumed-selector': warning(
    "An `existing` workload's pods are selected by the default selector, on trust.",
  ),
  'reference/wider-selector': warning(
    "A Service cannot express all of its workload's selector, so it may select more.",
  ),
  'scheduling/misspelt-topology': warning(
    "A topology is nearly `'zone'`, `'region'` or `'host'`, and is taken for a node label.",
  ),
  'order/cycle': error('Objects wait for each other in a circle.'),
  'rename/still-listed': error('The name in `renamedFrom` is that of a listed object.'),
  'rename/loses-data': warning('An object that holds data is renamed, and the new one starts empty.'),
  'written-by-others/unused': warning("No object has a field that the bundle's `writtenByOthers` names."),
  'env/cycle': error('Variables refer to each other in a circle.'),
  'env/unset-in-process': error('A required `env.process` variable is not set in the process that runs the synth.'),
  'autoscale/with-replicas': error(
    'One layer sets both `replicas` and `autoscale`, or a patch sets `replicas` under it.',
  ),
  'patch/changes-identity': error("A patch changes an object's kind, name, namespace or selector."),
  'patch/invalid': error('A patch has an unknown directive, or a list item without its key.'),
  'env-patch/invalid-target': error(
    'An `envPatch` aims at an object that the bundle owns, or whose pods cannot change.',
  ),
  'env-patch/conflict': error('Two env patches set the same variable of the same container.'),
  'ignore/unused': warning('An `ignore` entry silences nothing.'),
  'ignore/locked': error('An `ignore` entry names a locked rule, or a fault that would hide an object from one.'),
  'policy/invalid': error('A policy, rule or exemption is malformed.'),
  'policy/undecided': warning('A rule that is not locked cannot judge a late value.'),
  'policy/hidden-objects': error('An object has `items`, which kubectl would apply without a locked rule seeing them.'),
  'exemption/expired': warning('An exemption is past its last day, so its rule holds again.'),
  'exemption/unused': warning('An exemption excuses nothing.'),
  'exemption/unknown-rule': warning('An exemption names a rule that no policy has.'),
  'exemption/locked': error('An exemption names a rule that another policy locks.'),
} as const satisfies Record<string, CodeInfo>;

/** Malformed props get the codes that the same mistake gets in a final object. All are errors. */
type SharedCode =
  | `schema/${'unknown-field' | 'wrong-type' | 'unsupported-value' | 'missing-field' | 'one-of' | 'conflicting-fields'}`
  | 'late/whole-collection'
  | 'late/in-selector';

export type ModelCode = keyof typeof modelCodes | SharedCode;

export function severityOf(code: ModelCode): CodeInfo['severity'] {
  return (modelCodes as Record<string, CodeInfo>)[code]?.severity ?? 'error';
}
