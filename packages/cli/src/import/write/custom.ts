import { asData, idKey, isData, podLinksOf, type Data } from '@kubeloom/core/internal';
import type { Code } from '../code/nodes';
import type { Entry } from '../read/entry';
import { specOf } from '../read/forms';
import type { Scope } from './scope';

/** What is not a list, or holds no object, stays as it is, for the checks to report. */
const eachOf = (list: unknown, write: (item: Data) => Code): Code =>
  Array.isArray(list) ? list.map((item) => (isData(item) ? write(item) : item)) : list;

export function customProps({ object: { apiVersion, kind, metadata, ...body } }: Entry): Data {
  return body;
}

export function httpRouteProps(entry: Entry, scope: Scope): Data {
  function backend(given: Data): Code {
    const { name, port, group, kind, namespace, ...rest } = given;
    const isNearbyService = typeof name === 'string' && (group ?? kind ?? namespace) === undefined;
    if (!isNearbyService || typeof port !== 'number') return given;
    const service = scope.find('Service', name, entry);
    const ports = service && specOf(service).ports;
    const hasPort = !service || (Array.isArray(ports) && ports.some((each) => asData(each).port === port));
    return hasPort ? { to: scope.refer('Service', name, entry), port, ...rest } : given;
  }

  function match(given: Data): Code {
    if (!isData(given.path)) return given;
    const { value = '/', ...rest } = given.path;
    return { ...given, path: Object.keys(rest).length === 0 && typeof value === 'string' ? value : { ...rest, value } };
  }

  const spec = specOf(entry);
  const rules = eachOf(spec.rules, (rule) => ({
    ...rule,
    matches: eachOf(rule.matches, match),
    backendRefs: eachOf(rule.backendRefs, backend),
  }));
  return { ...spec, rules };
}

/** A typed intent must say `existing` of what its pods need and the input lacks. Its template keeps the bare names. */
export function existingFor(entries: readonly Entry[], scope: Scope): Code[] {
  const lacking = new Map<string, Code>();
  for (const entry of entries.filter(({ customFunction, form }) => customFunction && form.is !== 'raw')) {
    for (const { kind, name, use, optional } of podLinksOf(entry.object)) {
      const isNeeded = use !== 'name' && !optional && typeof name === 'string' && name !== '';
      if (!isNeeded || (use === 'account' && name === 'default') || scope.find(kind, name, entry)) continue;
      const id = { kind, name, namespace: scope.namespaceOf(entry) };
      lacking.set(idKey(id), scope.referTo(id));
    }
  }
  return [...lacking.values()];
}
