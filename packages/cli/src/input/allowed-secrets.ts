import { secretsNamed } from '@kubeloom/core/internal';
import type { Input } from './types';

/**
 * The names of `--allow-secret` for each bundle. A bundle is spared a name that only another one has. A name that none
 * has goes to all of them, for the writer to report.
 */
export function allowedSecrets(
  inputs: readonly Input[],
  names: readonly string[] | undefined,
): (input: Input) => { readonly allowSecrets?: readonly string[] } {
  if (!names || inputs.length === 1) return () => (names ? { allowSecrets: names } : {});
  const own = new Map(
    inputs.map((input) => {
      const { scope } = input.build();
      return [input, names.filter((name) => secretsNamed(scope, name).length > 0)];
    }),
  );
  const unknown = names.filter((name) => ![...own.values()].flat().includes(name));
  return (input) => ({ allowSecrets: [...(own.get(input) ?? []), ...unknown] });
}
