import { bundle, compile, configMap, deployment, fullname, release, type KubernetesObject } from '@kubeloom/core';
import { build, bundleAt, idKey, rawAt, type Subject } from '@kubeloom/core/internal';
import { SEED, seeded } from '../testing/random';
import { COMMON } from './testing/models';
import { NAMESPACE, population } from './testing/population';

const MODELS = Number(process.env.KUBELOOM_RELEASES ?? 12);

const RULES = [fullname('m0'), fullname('app'), (name: string) => `${name}-${release.name}`];
const PAIRS = [
  ['blue', 'green'],
  ['m0', 'm0-next'],
  [`${'r'.repeat(52)}a`, `${'r'.repeat(52)}b`],
] as const;

/** The objects as plain manifests, so that their relations owe nothing to `names`. Each is `from -> to`, by position. */
function relationsOf(objects: readonly KubernetesObject[]): string[] {
  const items = objects.map((object) => rawAt({}, object));
  const { scope } = build(bundleAt({}, 'cluster', {}, items));
  const { needs, calls, scales, selects, labelled } = scope.relations;
  const at = (subject: Subject) => scope.subjects.indexOf(subject);
  const named = [...needs.all, ...calls.all, ...scales.all].map(({ from, to, target }) => [
    at(from),
    target ? at(target) : idKey(to),
  ]);
  // Wherever a selector stands: in a workload, a peer, an affinity or a spread.
  const selectorsIn = (value: any): any[] =>
    typeof value !== 'object' || !value ? [] : value.matchLabels ? [value] : Object.values(value).flatMap(selectorsIn);
  const selected = scope.subjects.flatMap((from) =>
    [...selects.from(from).map(({ selector }) => selector), ...selectorsIn(from.object)]
      // The model has peers such as `tier: a`, which are meant to be shared.
      .filter(({ matchLabels }) => matchLabels?.['kubeloom/kind'])
      .flatMap((selector) => labelled('Pod', NAMESPACE).select(selector))
      .map(({ subject }) => [at(from), at(subject)]),
  );
  return [...named, ...selected].map((edge) => edge.join(' -> ')).sort();
}

test.each(Array.from({ length: MODELS }, (_, index) => `${SEED}/releases/${index}`))(
  'two releases of the model %s have no name in common, and each is related as if it were alone',
  (seed) => {
    const random = seeded(seed);
    const api = deployment('api', { containers: { main: { image: 'api:1', ports: [80] } }, expose: true });
    const config = configMap('caller', { data: { url: api.url() }, restartOnChange: random.chance(0.5) });
    const caller = deployment('caller', {
      containers: { main: { image: 'caller:1', mounts: { '/etc/app': config } } },
      network: { allowTo: [api] },
    });
    const items = [COMMON, population(seed, 6).map((member) => member.items), api, config, caller];
    const releases = random.pick(PAIRS);
    // Only `fullname` makes room for a long release.
    const names = random.pick(releases[0].length > 40 ? RULES.slice(0, 2) : RULES);
    const [first, second] = releases.map((name) => {
      const { objects, diagnostics } = compile(bundle('app', { namespace: NAMESPACE, names }, items), {
        release: name,
      });
      // A name of full length leaves an Indexed Job no room for its pods' numbers, and the server refuses that too.
      const errors = diagnostics.filter(
        ({ severity, message }) => severity === 'error' && !/invalid host name "r{52}/.test(message),
      );
      expect(errors).toEqual([]);
      return objects;
    }) as [KubernetesObject[], KubernetesObject[]];

    const both = [...first, ...second];
    expect(new Set(both.map(({ kind, metadata }) => `${kind}/${metadata.name}`)).size).toBe(both.length);

    const alone = relationsOf(compile(bundle('app', { namespace: NAMESPACE }, items)).objects);
    const shifted = alone.map((edge) =>
      edge.replace(/(?<=^| )\d+(?= |$)/g, (index) => String(Number(index) + first.length)),
    );
    expect(alone.length).toBeGreaterThan(20);
    expect(relationsOf(both)).toEqual([...alone, ...shifted].sort());
  },
);
