/**
 * A computed field is sent as configured only while its configuration changes; otherwise its live value is planned and
 * sent. A null entry whose key is a hash of the whole resource makes the field change with every update, and the provider
 * strips it, so it never reaches the cluster.
 */
import type { Pointer } from '@kubeloom/core';
import { asData, extended, isData, sha256, type Data } from '@kubeloom/core/internal';
import { around, callOf, isExpression, printInline, printValue, READS, withoutCalls } from '../syntax/print';
import { hasExpression, interpolate, quoteTemplate } from '../syntax/template';
import { countsRevisions } from './conflicts';
import { withLateKeys } from './late-maps';
import type { Item, PlannedResource } from './types';

type Syntax = 'json' | 'native';

/** Gives an expression for a value. */
type Name = (value: unknown) => string;

const ANNOTATIONS: Pointer = ['metadata', 'annotations'];

/** The maps of a manifest that need the nonce. */
function nonceMaps({ subject }: Item, computedFields: unknown, wait: unknown): Pointer[] {
  const maps: Pointer[] = [];
  // A controller may annotate any object during a wait.
  if (countsRevisions(subject) || wait !== undefined) maps.push(ANNOTATIONS);
  const template = subject.info.builtIn ? subject.podTemplate?.pointer : undefined;
  if (template?.[0] === 'spec' && Array.isArray(computedFields) && computedFields.includes('spec')) {
    maps.push([...template, ...ANNOTATIONS]);
  }
  return maps;
}

function expressionsIn(tree: unknown): string[] {
  if (typeof tree === 'string') return hasExpression(tree) ? [tree] : [];
  if (isData(tree) && READS in tree) return expressionsIn(tree[READS]);
  return typeof tree === 'object' && tree !== null ? Object.values(tree).flatMap(expressionsIn) : [];
}

function update(tree: unknown, [step, ...rest]: Pointer, change: (value: unknown) => unknown): unknown {
  if (step === undefined) return change(tree);
  // What an override has made an expression cannot be reached into.
  if (tree !== undefined && (!isData(tree) || isExpression(tree))) return tree;
  return extended(asData(tree), { [step]: update(asData(tree)[step], rest, change) });
}

function marked(
  manifest: unknown,
  settings: unknown,
  maps: readonly Pointer[],
  syntax: Syntax,
  marks: Data | undefined,
  name: Name,
): unknown {
  const text = JSON.stringify([manifest, settings]);
  const hash = sha256(text, 16);
  const late = text.includes('${') ? [...new Set(expressionsIn([manifest, settings]))] : [];
  const key =
    late.length === 0
      ? `nonce-${hash}`
      : `nonce-${hash}-${interpolate(name(around('substr(sha256(jsonencode(', late, ')), 0, 16)')))}`;

  function mark(map: unknown, pointer: Pointer): unknown {
    const nonce: Data = { ...(pointer === ANNOTATIONS && marks), [key]: null };
    if (typeof map === 'string') return interpolate(`merge(${quoteTemplate(map)}, ${printValue(nonce)})`);
    if (isExpression(map)) return callOf('merge', map, nonce);
    const entries = { ...asData(map), ...nonce };
    // A key of the JSON syntax cannot be sensitive, and one of an expression can.
    return late.length === 0 || syntax === 'native' ? entries : interpolate(printValue(entries));
  }
  return maps.reduce((tree, pointer) => update(tree, pointer, (map) => mark(map, pointer)), manifest);
}

/**
 * A resource's arguments, with the nonce where its manifest needs one. It is the last step, so that the nonce covers
 * whatever the user has overridden.
 * @param given - With every late value written as its template.
 * @param syntax - In which the arguments will be written.
 * @param name - For the hash of the late values. Default: it is written in place.
 */
export function withNonce(resource: PlannedResource, given: Data, syntax: Syntax, name: Name = printInline): Data {
  const { computed_fields, field_manager, timeouts, wait } = given;
  if (!isData(given.manifest)) return given;
  const { live, marks } = resource;
  const manifest =
    live === undefined ? given.manifest : withLateKeys(resource.subject, given.manifest, live, syntax === 'json');
  const maps = nonceMaps(resource, computed_fields, wait);
  // A change of one of these is an update too.
  const settings = { computed_fields, field_manager, timeouts, wait };
  const finished = maps.length === 0 ? manifest : marked(manifest, settings, maps, syntax, marks, name);
  return { ...given, manifest: syntax === 'json' && resource.hasLateManifest ? withoutCalls(finished) : finished };
}
