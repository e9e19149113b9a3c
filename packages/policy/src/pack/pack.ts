import { policy, rule, type Policy, type RuleOptions, type Severity } from '@kubeloom/core';
import { throwOnOptions } from '@kubeloom/core/adapter';
import { choice } from './options';

/** What every pack takes. `Name` is a rule's id without the pack's prefix. */
export interface PackOptions<Name extends string> {
  /** The severity of all the pack's rules. Default: `'error'`. */
  readonly severity?: Severity | undefined;
  /** Sets one rule's severity, or turns it off. Default: every rule has the pack's `severity`. */
  readonly rules?: { readonly [N in Name]?: Severity | 'off' | undefined } | undefined;
}

/** A rule without its id, which the pack gives it. With no `severity` of its own, it has the pack's. */
export type PackRule<K extends string = string> = RuleOptions<K>;

/** Types a rule's checks by its `kinds`. */
export function forKinds<K extends string>(packRule: PackRule<K> & { readonly kinds: readonly K[] }): PackRule {
  return packRule as unknown as PackRule;
}

/** A policy of the rules that are not `false`, each with the id `<prefix>/<name>`. */
export function pack<Name extends string>(
  prefix: string,
  packRules: Readonly<Record<Name, PackRule | false>>,
  { severity = 'error', rules = {} }: PackOptions<NoInfer<Name>>,
): Policy {
  const levels = Object.keys(packRules).map((name) => [name, choice('error', 'warning', 'off')]);
  throwOnOptions(`${prefix}, under \`rules\``, rules, Object.fromEntries(levels));
  return policy(prefix, {
    rules: (Object.keys(packRules) as Name[]).flatMap((name) => {
      const packRule: PackRule | false = packRules[name];
      const level = rules[name] ?? ((packRule && packRule.severity) || severity);
      return packRule && level !== 'off' ? rule(`${prefix}/${name}`, { ...packRule, severity: level }) : [];
    }),
  });
}
