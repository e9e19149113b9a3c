// The Pod Security level that a namespace's labels ask for.
import type { ContainerContext, k8s, Pointer, RuleOptions, Verdict } from '@kubeloom/core';
import {
  cached,
  containersOf,
  holdsLate,
  isCollection,
  isLate,
  rulesOf,
  SCHEMA_MINOR,
  show,
  spreadIn,
  type Data,
} from '@kubeloom/core/internal';
import { podSecurity, type PodSecurityLevel, type PodSecurityRule } from '@kubeloom/policy';
import type { MadePod, Review } from '../review';

const LABEL = 'pod-security.kubernetes.io/';

/** The minor version that brought each rule that the first standard lacked. */
const SINCE: Readonly<Record<string, number>> = {
  'privilege-escalation': 8,
  seccomp: 19,
  'seccomp-required': 19,
  'drop-capabilities': 22,
  'run-as-user': 23,
  'host-probes': 34,
} satisfies Partial<Record<PodSecurityRule, number>>;

const packs = new Map<PodSecurityLevel, ReturnType<typeof rulesOf>>();
const UNREAD = Symbol('late');

/** A view that throws when a rule reads a late value, or what may be one. */
function guarded<T>(value: T): T {
  if (isLate(value)) throw UNREAD;
  if (!isCollection(value) || !holdsLate(value)) return value;
  const isOpen = !Array.isArray(value) && spreadIn(value as Data);
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Record<PropertyKey, unknown>;
  return new Proxy(copy, {
    get(target, key) {
      if (isOpen && !(key in target)) throw UNREAD;
      return guarded(target[key]);
    },
  }) as T;
}

interface Breach {
  readonly pointer: Pointer;
  readonly message: string;
  readonly fix: string;
}

/** `undefined` stands for a rule that reads a late value. */
function breachesOf(pod: k8s.Pod, level: PodSecurityLevel, kubernetesMinor: number): (Breach | undefined)[] {
  const rules = cached(packs, level, () => rulesOf(podSecurity(level)));
  // Windows has been excused from some rules only since 1.25.
  const seen = kubernetesMinor < 25 ? { ...pod, spec: { ...pod.spec, os: undefined } } : pod;
  const shared = { pod: guarded(seen), kubernetesMinor, isLate };
  const containers = containersOf({
    pointer: [],
    metadata: {},
    spec: pod.spec as unknown as Data,
    specPointer: ['spec'],
  });
  function run(rule: RuleOptions, check: 'pod' | 'container', at: Pointer, container?: Data): (Breach | undefined)[] {
    try {
      const verdict = rule[check]?.({ ...shared, container: guarded(container) } as unknown as ContainerContext);
      const answers = ([verdict] as unknown[]).flat(Infinity) as Verdict[];
      return answers.flatMap((each) =>
        typeof each === 'object' && 'message' in each
          ? { pointer: [...at, ...(each.at ?? [])], message: each.message, fix: each.fix ?? rule.fix }
          : [],
      );
    } catch (thrown) {
      if (thrown === UNREAD) return [undefined];
      throw thrown;
    }
  }
  return rules
    .filter(({ id }) => kubernetesMinor >= (SINCE[id.slice(id.indexOf('/') + 1)] ?? 0))
    .flatMap((rule) => [
      ...run(rule, 'pod', []),
      ...containers.flatMap(({ container, pointer }) => run(rule, 'container', pointer, container)),
    ]);
}

/** @param doubt - Why the server may admit the pod all the same. */
export function checkPodSecurity(review: Review, { subject, pod }: MadePod, doubt: string | undefined): void {
  const { namespace } = subject.object.metadata;
  if (typeof namespace !== 'string') return;
  const [live, own] = [review.before, review.after].map(
    (cluster) => cluster.get('Namespace', namespace)?.metadata.labels,
  );
  const newest = review.before.extent.minor ?? review.scope.kubernetesMinor ?? SCHEMA_MINOR;
  const said = new Set<string>();
  for (const mode of ['enforce', 'warn']) {
    const [level, version] = [mode, `${mode}-version`].map((key) => own?.[LABEL + key] ?? live?.[LABEL + key]);
    if ((level !== 'baseline' && level !== 'restricted') || isLate(version)) continue;
    const minor = Math.min(Number(/^v1\.(\d+)$/.exec(version ?? '')?.[1] ?? newest), newest);
    const unless = doubt ?? (own?.[LABEL + mode] ? undefined : 'applying the Namespace removes that label');
    const verb = mode === 'warn' ? 'warns of what breaks' : 'enforces';
    const cause = `The namespace ${show(namespace)} ${verb} the Pod Security level ${level}`;
    const effect = mode === 'warn' ? '' : `, so the pod is refused${unless ? ` unless ${unless}` : ''}`;
    for (const breach of breachesOf(pod, level, minor)) {
      if (!breach)
        review.note(`Pod Security in ${show(namespace)} was not judged for values that are known only at deploy time.`);
      if (!breach || said.has(breach.pointer.join())) continue;
      said.add(breach.pointer.join());
      const code = mode === 'enforce' && !unless ? 'cluster/pod-security' : 'cluster/pod-security-warning';
      review.report(
        code,
        subject,
        [...(subject.podTemplate?.pointer ?? []), ...breach.pointer],
        `${breach.message} ${cause}${effect}.`,
        breach.fix,
      );
    }
  }
}
