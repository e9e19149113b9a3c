import fc from 'fast-check';
import { bundle, raw } from '../..';
import { build } from '../../compile/build';
import { NetworkPolicies } from './policies';

interface Pod {
  name: string;
  namespace: string;
  labels: Record<string, string>;
  ports?: any[];
}

/** Whether the evaluator lets one pod reach another. */
function evaluator(namespaces: Record<string, object>, pods: Pod[], policies: { namespace: string; spec: any }[]) {
  const { scope } = build(
    bundle('test', {}, [
      Object.entries(namespaces).map(([name, labels]) =>
        raw({ apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels } } as any),
      ),
      pods.map(({ ports, ...metadata }) =>
        raw({ apiVersion: 'v1', kind: 'Pod', metadata, spec: { containers: [{ name: 'main', image: 'a:1', ports }] } }),
      ),
      policies.map(({ namespace, spec }, index) =>
        raw({
          apiVersion: 'networking.k8s.io/v1',
          kind: 'NetworkPolicy',
          metadata: { name: `p${index}`, namespace },
          spec,
        }),
      ),
    ]),
  );
  const network = new NetworkPolicies(scope);
  const find = (name: string) =>
    scope.relations
      .labelled('Pod', pods.find((pod) => pod.name === name)!.namespace)
      .all.find(({ subject }) => subject.id.name === name)!;
  return (from: string, to: string, port: number, protocol = 'TCP') =>
    (['egress', 'ingress'] as const).every(
      (direction) => network.between(direction, find(from), find(to), { port, protocol }).length === 0,
    );
}

describe("what Kubernetes' documentation says", () => {
  const namespaces = { home: {}, alice: { user: 'alice' }, bob: { user: 'bob' } };
  const pods = Object.keys(namespaces).flatMap((namespace) =>
    ['db', 'client'].map((role) => ({ name: `${namespace}-${role}`, namespace, labels: { role } })),
  );
  const is = (key: string, value: string) => ({ matchLabels: { [key]: value } });
  const [db, client, alice] = [is('role', 'db'), is('role', 'client'), is('user', 'alice')];
  const under = (...specs: object[]) =>
    evaluator(
      namespaces,
      pods,
      specs.map((spec) => ({ namespace: 'home', spec })),
    );
  const others = pods.map(({ name }) => name).filter((name) => name !== 'home-db');
  const [denyIn, denyOut] = ['Ingress', 'Egress'].map((type) => ({ podSelector: {}, policyTypes: [type] }));
  const from = (...peers: object[]) => ({ podSelector: db, ingress: [{ from: peers }] });
  const to = (...peers: object[]) => ({ podSelector: db, policyTypes: ['Egress'], egress: [{ to: peers }] });
  const ofBob = ['bob-db', 'bob-client'];

  // prettier-ignore
  test.each<[string, any[], string[], string[]]>([
    ['with no policy, nothing is isolated', [], others, others],
    ['a default deny of ingress leaves egress alone', [denyIn], [], others.slice(1)],
    ['a default deny of egress leaves ingress alone', [denyOut], others.slice(1), []],
    ['both can be denied', [{ podSelector: {}, policyTypes: ['Ingress', 'Egress'] }], [], []],
    ['no other policy undoes one that allows all ingress', [denyIn, { podSelector: {}, ingress: [{}] }], others, others],
    ['nor one that allows all egress', [denyOut, { ...denyOut, egress: [{}] }], others, others],
    ["a pod selector stays in the policy's namespace", [from({ podSelector: client })], ['home-client'], others],
    ['a namespace selector takes all its pods', [from({ namespaceSelector: alice })], ['alice-db', 'alice-client'], others],
    ['both in one peer must both match', [from({ namespaceSelector: alice, podSelector: client })], ['alice-client'], others],
    ['as two peers, either may', [from({ namespaceSelector: alice }, { podSelector: client })], ['home-client', 'alice-db', 'alice-client'], others],
    ['policies add up', [from({ podSelector: client }), from({ namespaceSelector: is('user', 'bob') })], ['home-client', ...ofBob], others],
    ['egress rules with no policyTypes close ingress too', [{ podSelector: db, egress: [{}] }], [], others],
    ['the sender and the receiver must both allow it', [denyIn, to({ podSelector: client })], [], []],
    ['namespaces can be picked by an expression', [to({ namespaceSelector: { matchExpressions: [{ key: 'user', operator: 'In', values: ['alice', 'bob'] }] } })], others, others.slice(1)],
    ['or by the label with their name', [to({ namespaceSelector: is('kubernetes.io/metadata.name', 'bob') })], others, ofBob],
  ])('%s', (_, specs, callers, receivers) => {
    const reaches = under(...specs);
    expect(others.filter((name) => reaches(name, 'home-db', 80))).toEqual(callers);
    expect(others.filter((name) => reaches('home-db', name, 80))).toEqual(receivers);
  });

  test('a rule needs its peer, its port and its protocol, and a range includes both ends', () => {
    const ports = [{ port: 6379 }, { port: 32000, endPort: 32768 }];
    const reaches = under({ podSelector: db, ingress: [{ from: [{ podSelector: client }], ports }] });
    const open = [6379, 6380, 31999, 32000, 32768, 32769].filter((port) => reaches('home-client', 'home-db', port));
    expect(open).toEqual([6379, 32000, 32768]);
    expect([reaches('home-client', 'home-db', 6379, 'UDP'), reaches('bob-client', 'home-db', 6379)]).toEqual([
      false,
      false,
    ]);
  });
});

describe('against a reference that tries every policy, rule, peer and port', () => {
  const [NUMBERS, PROTOCOLS] = [
    [80, 81, 82],
    ['TCP', 'UDP'],
  ];
  const of = fc.constantFrom;
  const few = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 2 });
  const some = (fields: Record<string, fc.Arbitrary<unknown>>) =>
    fc.record(fields, { requiredKeys: [], noNullPrototype: true });
  const labels = some({ a: of('x', 'y'), b: of('x', 'y') });
  const expression = fc.oneof(
    fc.record({ key: of('a', 'b'), operator: of('In', 'NotIn'), values: of(['x'], ['x', 'y']) }),
    fc.record({ key: of('a', 'b'), operator: of('Exists', 'DoesNotExist') }),
  );
  const selector = fc.oneof(
    some({ matchLabels: labels }),
    some({ matchLabels: labels, matchExpressions: few(expression) }),
  );
  const peer = fc.oneof(
    fc.record({ podSelector: selector }),
    fc.record({ namespaceSelector: selector, podSelector: selector }, { requiredKeys: ['namespaceSelector'] }),
  );
  const protocol = of(...PROTOCOLS);
  const port = fc.oneof(
    some({ port: of<unknown>(...NUMBERS, 'web', 'dns'), protocol }),
    fc.record({ port: of(80, 81), endPort: of(81, 82), protocol }),
  );
  const rules = (peers: string) => few(some({ [peers]: few(peer), ports: few(port) }));
  const policyTypes = of(undefined, ['Ingress'], ['Egress'], ['Ingress', 'Egress']);
  const namespace = of('one', 'two');
  const declared = (name: string) => fc.record({ name: fc.constant(name), containerPort: of(...NUMBERS), protocol });
  const cluster = fc.record({
    namespaces: fc.record({ one: labels, two: labels }),
    pods: fc.array(fc.record({ namespace, labels, ports: fc.tuple(declared('web'), declared('dns')) }), {
      minLength: 2,
      maxLength: 4,
    }),
    policies: fc.array(
      fc.record({
        namespace,
        spec: fc.record({ podSelector: selector, policyTypes, ingress: rules('from'), egress: rules('to') }),
      }),
      { minLength: 1, maxLength: 4 },
    ),
  });

  const selects = ({ matchLabels = {}, matchExpressions = [] }: any, own: any) =>
    Object.keys(matchLabels).every((key) => own[key] === matchLabels[key]) &&
    matchExpressions.every(({ key, operator, values }: any) =>
      values ? values.includes(own[key]) === (operator === 'In') : key in own === (operator === 'Exists'),
    );

  function reference({ namespaces, policies }: any, from: Pod, to: Pod, number: number, wanted: string) {
    const sides = [
      ['Egress', 'egress', 'to', from, to],
      ['Ingress', 'ingress', 'from', to, from],
    ] as const;
    return sides.every(([type, list, peers, own, other]) => {
      let [isolated, allowed] = [false, false];
      for (const { namespace: home, spec } of policies) {
        const types = spec.policyTypes ?? (spec.egress.length ? ['Ingress', 'Egress'] : ['Ingress']);
        if (home !== own.namespace || !types.includes(type) || !selects(spec.podSelector, own.labels)) continue;
        isolated = true;
        for (const rule of spec[list])
          for (const each of rule[peers]?.length ? rule[peers] : [{ namespaceSelector: {} }])
            for (const given of rule.ports?.length ? rule.ports : [{ protocol: wanted }]) {
              const isThere = each.namespaceSelector
                ? selects(each.namespaceSelector, namespaces[other.namespace])
                : other.namespace === home;
              const named = to.ports!.find(({ name, protocol }) => name === given.port && protocol === wanted);
              const first = typeof given.port === 'string' ? named?.containerPort : (given.port ?? number);
              allowed ||=
                isThere &&
                selects(each.podSelector ?? {}, other.labels) &&
                (given.protocol ?? 'TCP') === wanted &&
                number >= first &&
                number <= (given.endPort ?? first);
            }
      }
      return allowed || !isolated;
    });
  }

  test('every pair of pods has the same verdict on every port', () => {
    const seen = { true: 0, false: 0 };
    fc.assert(
      fc.property(cluster, (given: any) => {
        const pods: Pod[] = given.pods.map((pod: Pod, index: number) => ({ ...pod, name: `pod-${index}` }));
        const reaches = evaluator(given.namespaces, pods, given.policies);
        const tries = pods.flatMap((from) =>
          pods.flatMap((to) => NUMBERS.flatMap((number) => PROTOCOLS.map((each) => [from, to, number, each] as const))),
        );
        const expected = tries.map((each) => reference(given, ...each));
        for (const verdict of expected) seen[`${verdict}`]++;
        expect(tries.map(([from, to, ...rest]) => reaches(from.name, to.name, ...rest))).toEqual(expected);
      }),
      { seed: 13, numRuns: 200 },
    );
    expect(Math.min(seen.true, seen.false)).toBeGreaterThan(1000);
  });
});
