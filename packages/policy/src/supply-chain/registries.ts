import type { PackRule } from '../pack/pack';
import { eachImage, fullName, isHost } from './images';

/** Only at the end of a part of the name: `ghcr.io/acme` does not allow `ghcr.io/acme-evil`, nor `r.io` `r.io:5000`. */
function allows(entry: string, name: string): boolean {
  const next = name.charAt(entry.length);
  return name.startsWith(entry) && (next === '/' || (entry.includes('/') && ['', ':', '@'].includes(next)));
}

export function registries(given: readonly string[]): PackRule {
  const allowed = given.map((entry) => entry.replace(/\/$/, ''));
  for (const entry of allowed) {
    if (!isHost(entry.split('/')[0] ?? '') || !/^[\w.:[\]-]+(\/[\w.-]+)*$/.test(entry))
      throw new Error(
        `supply-chain: ${JSON.stringify(entry)} is no registry. Give a host and an optional path, such as 'ghcr.io/acme' or 'docker.io/library'.`,
      );
  }
  return {
    summary: 'Every image comes from an allowed registry.',
    fix: `Use an image from ${allowed.join(', ') || 'an allowed registry; there is none yet'}, or have this one mirrored there.`,
    ...eachImage(([start = '', ...rest], at) => {
      const late = rest.length > 0;
      // Until a slash ends the first part, the rest can still make a registry of it.
      if (late && !start.includes('/')) return 'unknown';
      // Only whole parts count: `acme` may go on as `acme-evil`, and `docker.io/a` as `docker.io/a/b`.
      const name = fullName(late ? start.replace(/[^/:@]*$/, '') : start);
      if (allowed.some((entry) => allows(entry, name))) return 'pass';
      if (late && allowed.some((entry) => entry.startsWith(name))) return 'unknown';
      return { at, message: `The image "${name}${late ? '...' : ''}" is not from an allowed registry.` };
    }),
  };
}
