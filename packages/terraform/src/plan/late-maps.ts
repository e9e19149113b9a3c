/**
 * `kubernetes_manifest` plans an unknown value in a map as the live one, and then fails. Computing the map would hide
 * its drift. So a map that the server stores as it is becomes unknown as a whole, for as long as one of its values is.
 */
import { asData, isData, isLate, isVariableItem, type Data, type Subject } from '@kubeloom/core/internal';
import { printValue } from '../syntax/print';
import { hasExpression, interpolate, quoteTemplate, splitTemplate } from '../syntax/template';
import { isKind } from './kinds';

const VERBATIM_MAPS = ['data', 'binaryData'];

/** One whose entries may be left out may be empty, which the server drops. */
export function verbatimMapsOf(subject: Subject): string[] {
  const isFixed = (name: string): boolean =>
    !isLate(subject.object[name]) && !Object.values(asData(subject.object[name])).some(isVariableItem);
  return isKind(subject, 'ConfigMap') ? VERBATIM_MAPS.filter(isFixed) : [];
}

/**
 * Ends one key of each such map with a text that is empty once the map's values are known.
 * @param live - The expression for the live object. Where that lacks the map, it is the whole that must not be unknown.
 * @param asExpression - For the JSON syntax, in which a key cannot be sensitive.
 */
export function withLateKeys(subject: Subject, manifest: Data, live: string, asExpression: boolean): Data {
  const maps = verbatimMapsOf(subject).flatMap((name) => {
    const map = manifest[name];
    const entries = isData(map) ? Object.entries(map) : [];
    const late = new Set(entries.flatMap(([, value]) => splitTemplate(String(value)).filter(hasExpression)));
    if (late.size === 0) return [];
    const empty = `substr(sha256(jsonencode([${[...late].map(quoteTemplate).join(', ')}])), 0, 0)`;
    const suffix = interpolate(`can(keys(${live}.${name})) ? ${empty} : ""`);
    const keyed = Object.fromEntries(entries.map(([key, value], index) => [index === 0 ? key + suffix : key, value]));
    return [[name, asExpression ? interpolate(printValue(keyed)) : keyed]];
  });
  return { ...manifest, ...Object.fromEntries(maps) };
}
