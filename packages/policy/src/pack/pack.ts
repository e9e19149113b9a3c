import { policy, rule, type Policy, type RuleOptions, type Severity } from '@kubeloom/core';
import { checkChoice, checkKeys } from './options';

/** What every pack takes. `Name` is a rule's id less the pack's prefix. */
export interface PackOptions<Name extends string> {
  /** Of every rule that is on. Default: `'error'`. */
  readonly severity?: Severity | undefined;
  /** Sets one rule's severity, or turns it off. Default: every rule has the pack's `severity`. */
  readonly rules?: { readonly [N in Name]?: Severity | 'off' | undefined } | undefined;
}

/** A rule less its id and severity, which the pack gives it. */
export type Definition<K extends string = string> = Omit<RuleOptions<K>, 'severity'>;

/** Types a rule's checks by its `kinds`. */
export function forKinds<K extends string>(definition: Definition<K> & { readonly kinds: readonly K[] }): Definition {
  return definition as unknown as Definition;
}

/** A policy of the definitions that are not `false`, each with the id `<prefix>/<name>`. */
export function pack<Name extends string>(
  prefix: string,
  definitions: Readonly<Record<Name, Definition | false>>,
  { severity = 'error', rules = {} }: PackOptions<NoInfer<Name>>,
): Policy {
  checkChoice(`${prefix}: severity`, severity, ['error', 'warning']);
  checkKeys(`${prefix}: rules`, rules, Object.keys(definitions));
  return policy(prefix, {
    rules: (Object.keys(definitions) as Name[]).flatMap((name) => {
      const [definition, level] = [definitions[name], rules[name] ?? severity];
      checkChoice(`${prefix}: rules.${name}`, level, ['error', 'warning', 'off']);
      return definition && level !== 'off' ? rule(`${prefix}/${name}`, { ...definition, severity: level }) : [];
    }),
  });
}
