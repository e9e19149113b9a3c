// Where groups share a type's name, these keep the plain one.
const FAVOURED_GROUPS = ['core', 'rbac', 'admissionregistration'];

function parts(id: string): { group: string; version: string; name: string } {
  const [group = '', version = '', name = ''] = id.split('.').slice(-3);
  return { group, version, name };
}

function ascending(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** Orders definitions by short name, and those of one name with the preferred first. */
export function byPreference(first: string, second: string): number {
  const [a, b] = [parts(first), parts(second)];
  const rank = (group: string): number => [...FAVOURED_GROUPS, group].indexOf(group);
  return (
    ascending(a.name, b.name) ||
    rank(a.group) - rank(b.group) ||
    ascending(a.group, b.group) ||
    ascending(b.version, a.version)
  );
}

/** The TypeScript name of each definition: `HorizontalPodAutoscaler`, then `AutoscalingV1HorizontalPodAutoscaler`. */
export function typeNames(ids: Iterable<string>): Map<string, string> {
  const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
  const names = new Map<string, string>();
  const taken = new Set<string>();
  for (const id of [...ids].sort(byPreference)) {
    const { group, version, name } = parts(id);
    names.set(id, taken.has(name) ? capital(group) + capital(version) + name : name);
    taken.add(name);
  }
  return names;
}
