import {
  bundle,
  configMap,
  deployment,
  namespace,
  persistentVolumeClaim,
  priorityClass,
  raw,
  secret,
} from '@kubeloom/core';
import type { Bundle } from '@kubeloom/core';
import type { Random } from '../../testing/random';

// A model as plain data, and random changes to its structure.

const KINDS = [
  'ConfigMap',
  'Secret',
  'PersistentVolumeClaim',
  'Deployment',
  'PriorityClass',
  'Widget',
  'NetworkPolicy',
  'Namesake',
] as const;
/** Few, so that a name is often one that another object has or had. */
const NAMES = ['a', 'b', 'c'];

export interface Part {
  kind: (typeof KINDS)[number] | 'Namespace';
  name: string;
  /** In the Namespace that the bundle lists. */
  isAside?: boolean;
  protect?: boolean;
  release?: boolean;
  renamedFrom?: string;
  address?: string;
  version?: string;
  resourceType?: 'kubernetes_manifest' | 'kubectl_manifest';
}

export interface Structure {
  /** Leads the names of its namespaces and cluster-wide objects. */
  readonly team: string;
  parts: Part[];
  home: 'a' | 'b';
  /** Whether the namespace is left to whoever deploys it, who gives that of `a`. */
  isOpen: boolean;
  hasStages: boolean;
  resourceType: 'kubernetes_manifest' | 'kubectl_manifest';
}

function intentOf(part: Part, { team }: Structure): any {
  const { kind, name, protect, renamedFrom, version = 'v1' } = part;
  const props = { protect, renamedFrom, ...(part.isAside && { namespace: `${team}-aside` }) };
  const object = (apiVersion: string, kind: string, spec: object) =>
    raw({ apiVersion, kind, metadata: { name, namespace: props.namespace }, spec }).with({ protect, renamedFrom });
  return {
    Namespace: () => namespace(`${team}-aside`, { protect }),
    ConfigMap: () => configMap(name, { ...props, data: { a: 'b' } }),
    Secret: () => secret(name, { ...props, stringData: { a: 'b' } }),
    PersistentVolumeClaim: () => persistentVolumeClaim(name, { ...props, storage: '1Gi' }),
    PriorityClass: () => priorityClass(`${team}-${name}`, { protect, value: 1 }),
    Deployment: () =>
      deployment(name, { ...props, replicas: 0, expose: true, containers: { main: { image: 'web:1', ports: [80] } } }),
    Widget: () => object(`example.com/${version}`, 'Widget', { size: 1 }),
    Namesake: () => object(`example.com/${version}`, 'NetworkPolicy', { size: 1 }),
    NetworkPolicy: () => object('networking.k8s.io/v1', 'NetworkPolicy', { podSelector: {} }),
  }[kind]();
}

export function bundleOf(model: Structure, parts = model.parts): Bundle {
  const options = model.isOpen ? {} : { namespace: `${model.team}-${model.home}` };
  return bundle(
    'app',
    options,
    parts.map((part) => intentOf(part, model)),
  );
}

export function firstStructure(team: string, random: Random): Structure {
  const resourceType = random.pick(['kubernetes_manifest', 'kubectl_manifest']);
  const parts: Part[] = [
    { kind: 'ConfigMap', name: 'anchor' },
    { kind: 'Namespace', name: 'aside' },
  ];
  const model: Structure = { team, parts, home: 'a', isOpen: random.chance(0.5), hasStages: false, resourceType };
  while (model.parts.length < 7) CHANGES.add(model, random);
  return model;
}

const isFree = ({ parts }: Structure, { kind, name }: Part) =>
  parts.every((part) => part.kind !== kind || (part.name !== name && part.renamedFrom !== name));

/** Changes one part that passes the test. */
const toPart =
  (
    test: (part: Part, model: Structure) => unknown,
    change: (part: Part, model: Structure, random: Random) => unknown,
  ) =>
  (model: Structure, random: Random) => {
    const parts = model.parts.filter((part) => part.name !== 'anchor' && test(part, model));
    if (parts.length > 0) change(random.pick(parts), model, random);
  };

const other = (type: string) => (type === 'kubectl_manifest' ? 'kubernetes_manifest' : 'kubectl_manifest');

/** Each changes the model in place, or leaves it as it is where it does not apply. */
export const CHANGES = {
  add(model: Structure, random: Random) {
    const hasAside = model.parts.some(({ kind }) => kind === 'Namespace');
    const kind = hasAside || random.chance(0.7) ? random.pick(KINDS) : 'Namespace';
    const isAside = hasAside && kind !== 'PriorityClass' && random.chance(0.3);
    const name = kind === 'Namespace' ? 'aside' : random.pick(/Namesake|NetworkPolicy/.test(kind) ? ['a'] : NAMES);
    const part: Part = { kind, name, isAside, protect: random.chance(0.25) };
    if (isFree(model, part)) model.parts.push(part);
  },
  remove: toPart(
    ({ kind }, { parts }) => kind !== 'Namespace' || parts.every(({ isAside }) => !isAside),
    (part, model) => model.parts.splice(model.parts.indexOf(part), 1),
  ),
  rename: toPart(
    ({ kind, protect, release }) => !/Namespace|PriorityClass/.test(kind) && !protect && !release,
    (part, model, random) => {
      const name = random.pick(NAMES);
      if (
        isFree(
          { ...model, parts: model.parts.map((each) => (each === part ? { ...part, renamedFrom: undefined } : each)) },
          { ...part, name },
        )
      )
        Object.assign(part, { name, address: undefined, renamedFrom: random.chance(0.6) ? part.name : undefined });
    },
  ),
  endRename: toPart(
    ({ renamedFrom }) => renamedFrom,
    (part) => delete part.renamedFrom,
  ),
  protect: toPart(
    ({ renamedFrom }) => !renamedFrom,
    (part) => (part.protect = !part.protect),
  ),
  release: toPart(
    ({ renamedFrom }) => !renamedFrom,
    (part) => (part.release = !part.release),
  ),
  address: toPart(
    () => true,
    (part, _, random) => (part.address = part.address ? undefined : `own_${random.int(0, 1e6)}`),
  ),
  version: toPart(
    ({ kind }) => /Widget|Namesake/.test(kind),
    (part) => (part.version = part.version === 'v2' ? 'v1' : 'v2'),
  ),
  typeOfOne: toPart(
    () => true,
    (part, model) => (part.resourceType = other(part.resourceType ?? model.resourceType)),
  ),
  typeOfAll: (model: Structure) => void (model.resourceType = other(model.resourceType)),
  openNamespace: (model: Structure) => void (model.isOpen = model.home === 'a' && !model.isOpen),
  moveNamespace: (model: Structure) => void (model.isOpen || (model.home = model.home === 'a' ? 'b' : 'a')),
  stages: (model: Structure) => void (model.hasStages = !model.hasStages),
};

export type ChangeName = keyof typeof CHANGES;

const FOR_TERRAFORM: readonly ChangeName[] = ['release', 'address', 'typeOfOne', 'typeOfAll'];

/** A changed copy, and the name of its change. */
export function changed(model: Structure, random: Random, isModule: boolean): [Structure, ChangeName] {
  const names = [...Object.keys(CHANGES), 'add', 'add', 'remove', 'remove', 'protect', 'openNamespace'] as ChangeName[];
  for (;;) {
    const [next, name] = [JSON.parse(JSON.stringify(model)), random.pick(names)];
    if (isModule || !FOR_TERRAFORM.includes(name)) CHANGES[name](next, random);
    if (JSON.stringify(next) !== JSON.stringify(model)) return [next, name];
  }
}
