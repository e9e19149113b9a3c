import type { Scope } from '../relations/scope';
import type { Subject } from '../relations/subject';
import { didYouMean, show } from '../diagnostics/wording';
import type { Report } from '../resolve/types';
import { addTo } from '../values/group-by';
import { splitKind } from '../values/objects';
import type { ReadExemption } from '../resolve/read-exemptions';
import { withIncluded, type ReadPolicy } from '../resolve/read-policies';
import type { ExemptionInForce } from '../intents/types/rules';

/** A policy's hold on a rule. It honours only the exemptions that it has or includes. */
interface Lock {
  readonly policy: string;
  readonly honours: ReadonlySet<ReadExemption>;
}

/** Which rules are locked, what is exempt from them, and what each exemption has met. */
export class Exemptions {
  readonly locks = new Map<string, Lock[]>();
  private readonly all: readonly ReadExemption[];
  private readonly byTarget = new Map<string, ReadExemption[]>();
  private readonly used = new Set<ReadExemption>();
  private readonly refusedBy = new Map<ReadExemption, Lock>();

  /** @param policies - Those that are included too. */
  constructor(
    policies: readonly ReadPolicy[],
    ofBundle: readonly ReadExemption[],
    private readonly date: string | undefined,
    private readonly scope: Scope,
  ) {
    this.all = [...policies.flatMap(({ exemptions }) => exemptions), ...ofBundle];
    for (const exemption of this.all) {
      const key = `${exemption.terms.rule} ${exemption.key}`;
      if (!this.isExpired(exemption)) addTo(this.byTarget, key, exemption);
    }
    for (const policy of policies) {
      const honours = new Set(withIncluded([policy]).flatMap(({ exemptions }) => exemptions));
      for (const id of policy.locks) addTo(this.locks, id, { policy: policy.name, honours });
    }
  }

  /** Every policy that locks the rule must agree, so a second lock can only make it stricter. */
  excuses(rule: string, subject: Subject, container: unknown): boolean {
    const matching = this.scope
      .keysOf(subject.id)
      .flatMap((key) => this.byTarget.get(`${rule} ${key}`) ?? [])
      .filter(({ terms }) => terms.container === undefined || terms.container === container);
    const refusing = this.locks.get(rule)?.find(({ honours }) => !matching.some((each) => honours.has(each)));
    for (const exemption of matching) {
      if (refusing) this.refusedBy.set(exemption, refusing);
      else if (!this.outsiderTo(exemption)) this.used.add(exemption);
    }
    return matching.length > 0 && !refusing;
  }

  /** Once `excuses` has seen every objection. A policy that was met twice gives each of its exemptions once. */
  inForce(): ExemptionInForce[] {
    const used = this.all.filter((each) => this.used.has(each));
    return [...new Map(used.map(({ terms }) => [JSON.stringify(terms), terms])).values()];
  }

  /** Once `excuses` has seen every objection. */
  reportFaults(ruleIds: ReadonlySet<string>, report: Report): void {
    if (this.all.length === 0) return;
    const concernsBundle = concerning(this.scope);
    const said = new Set<string>();
    for (const exemption of this.all) {
      const { terms, site } = exemption;
      const { rule, object, container, policy, owner, expires } = terms;
      const key = JSON.stringify(terms);
      if (said.has(key) || (policy !== undefined && !concernsBundle(object))) continue;
      said.add(key);
      const it = `The exemption of ${object}${container === undefined ? '' : `, container ${show(container)},`} from ${show(rule)}`;
      const lock = this.refusedBy.get(exemption) ?? this.outsiderTo(exemption);

      if (!ruleIds.has(rule)) {
        const fix = `${didYouMean(rule, ruleIds)}Remove it, or add the policy that has the rule.`;
        report({ code: 'exemption/unknown-rule', site, message: `${it} names a rule that no policy has.`, fix });
      } else if (lock) {
        const message = `${it} has no effect, because the policy ${show(lock.policy)} locks that rule.`;
        const fix = "Remove it, and either follow the rule or ask that policy's owners for an exemption.";
        report({ code: 'exemption/locked', site, message, fix });
      } else if (this.isExpired(exemption)) {
        const fix = `Follow the rule and remove the exemption, or have ${owner ?? 'its owner'} renew it.`;
        report({ code: 'exemption/expired', site, message: `${it} expired on ${expires}.`, fix });
      } else if (!this.used.has(exemption)) {
        const narrow = policy !== undefined && object.split('/').length === 2;
        const fix = `Remove it if the problem is gone, or check the object and container names.${narrow ? ' Write it as Kind/namespace/name, so that it applies only to the bundles of that namespace.' : ''}`;
        report({ code: 'exemption/unused', site, message: `${it} matches no failure.`, fix });
      }
    }
  }

  private isExpired({ terms }: ReadExemption): boolean {
    return terms.expires !== undefined && this.date !== undefined && terms.expires < this.date;
  }

  /** A lock on the exemption's rule, when none of them honours it. */
  private outsiderTo(exemption: ReadExemption): Lock | undefined {
    const locks = this.locks.get(exemption.terms.rule);
    return locks?.some(({ honours }) => honours.has(exemption)) ? undefined : locks?.[0];
  }
}

/** A policy serves many bundles. None of them should hear about an exemption that is plainly another's. */
function concerning(scope: Scope): (object: string) => boolean {
  const subjects = [...scope.subjects, ...scope.envPatches.map(({ subject }) => subject)];
  const keys = new Set(subjects.flatMap(({ id }) => scope.keysOf(id)));
  const namespaces = new Set(subjects.map(({ id }) => id.namespace));
  return (object) => {
    const [kind = '', namespace, name] = object.split('/');
    if (name !== undefined) return namespaces.has(namespace);
    const named = splitKind(kind);
    return keys.has(object) || scope.catalog.kind(named.kind, named.group).scope !== 'cluster';
  };
}
