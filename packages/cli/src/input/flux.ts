import { asData, isData, setOwn, valueAt, type Data } from '@kubeloom/core/internal';
import type { Manifest } from '@kubeloom/manifests';
import { plainScalar } from '@kubeloom/manifests/internal';
import { someOf } from '../terminal/words';

/** `${NAME}` or `${NAME:=default}`. Flux reads `$$` as one `$`. */
const VARIABLE = /\$\$|\$\{([A-Za-z_]\w*)(?:(:[=-]|=)([^}]*))?\}/g;
const OPT_OUT = 'kustomize.toolkit.fluxcd.io/substitute';

/** Fills in variables as Flux's `postBuild.substitute` does. One that has no value stays, as the cluster may have it. */
export function substitute(
  manifests: readonly Manifest[],
  values: ReadonlyMap<string, string>,
  note?: (message: string) => void,
): void {
  const unset = new Set<string>();
  const inText = (text: string): string =>
    text.replace(VARIABLE, (whole, name?: string, _operator?: string, fallback?: string) => {
      if (name === undefined) return '$';
      const value = (values.get(name) || fallback) ?? values.get(name);
      if (value === undefined) unset.add(name);
      return value ?? whole;
    });

  function visit(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(visit);
    if (isData(value)) {
      const result: Data = {};
      for (const [key, inner] of Object.entries(value)) setOwn(result, inText(key), visit(inner));
      return result;
    }
    if (typeof value !== 'string' || !value.includes('$')) return value;
    // Flux substitutes in YAML that has lost its quotes, so a value of `3` becomes a number even where it had them.
    const text = inText(value);
    const scalar = plainScalar(text);
    if (typeof scalar === 'boolean' || Number.isFinite(scalar)) return scalar;
    return value.startsWith('$') ? text.replace(/^"([^"\\]*)"$/, '$1') : text;
  }

  for (const manifest of manifests) {
    const { metadata } = manifest.object;
    if (['labels', 'annotations'].some((field) => valueAt(metadata, [field, OPT_OUT]) === 'disabled')) continue;
    Object.assign(manifest, { object: asData(visit(manifest.object)) });
  }
  if (unset.size > 0)
    note?.(`No --substitute for ${someOf([...unset])}. If Flux has no value either, it writes an empty string.`);
}

/** What to add to the fix of a value that is refused only because it has not been filled in. */
export function substitutionHint(value: unknown): string {
  const name = typeof value === 'string' ? /\$\{([A-Za-z_]\w*)[^}]*\}/.exec(value)?.[1] : undefined;
  return name === undefined ? '' : ` If Flux fills in \${${name}}, add --substitute ${name}=VALUE.`;
}
