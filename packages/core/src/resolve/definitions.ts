import type { IntentData } from '../intents/intent';
import type { AddedKind } from '../kinds/catalog';
import { definedKind, kindOfDefinition, plainDefinition } from '../kinds/definitions';
import { isDefinition, type DefinitionData, type ReadDefinition } from '../schema/definition';
import { asData, type Data } from '../values/data';
import { qualifiedKind } from '../values/objects';
import type { Reader } from './reader';

/** What an adapter or the command brings beneath the bundle's own definitions. */
export interface OuterDefinitions {
  readonly definitions?: readonly unknown[] | undefined;
  /** Reads a listed CustomResourceDefinition, so that it has every check. Default: core reads what it can. */
  readonly readDefinition?: ReadDefinition | undefined;
}

function readGiven(given: unknown, read: Reader): DefinitionData[] {
  return read.list(given, ['definitions']).filter((each, index): each is DefinitionData => {
    if (isDefinition(each)) return true;
    const fix =
      'Pass the `definitions` of a module that `kubeloom types` wrote, or the result of `readDefinitions` from @kubeloom/crds.';
    read.fail(
      'schema/wrong-type',
      ['definitions', index],
      `Item ${index} of \`definitions\` is not a definition.`,
      fix,
    );
    return false;
  });
}

/** Two modules may hold different releases of one definition. The later one decides each version that it has. */
function overlaid(earlier: DefinitionData | undefined, later: DefinitionData): DefinitionData {
  const kept = earlier?.versions.filter(({ name }) => !later.versions.some((version) => version.name === name)) ?? [];
  return kept.length === 0 ? later : { ...later, versions: [...later.versions, ...kept] };
}

function readListed(intent: IntentData, reader: ReadDefinition | undefined, read: Reader): DefinitionData | undefined {
  // A patch may change the schema, and comes too late to be read here.
  if (intent.layers.some(({ props }) => asData(props).patch)) return undefined;
  const crd: Data = asData(intent.raw?.props);
  const plain = plainDefinition(crd, (value) => read.isLate(value));
  try {
    return plain && reader ? (reader(crd) as DefinitionData) : plain;
  } catch (error) {
    const message = `Objects of the kind ${plain?.kind} are checked for their shape only. ${(error as Error).message}`;
    const fix = 'Try them with kubectl apply --dry-run=server.';
    read.report({
      code: 'custom/unread-definition',
      id: { kind: intent.kind, name: intent.name },
      site: intent.raw?.site,
      message,
      fix,
    });
    return plain;
  }
}

/**
 * What definitions add to the catalog. From the weakest to the strongest: those from outside, the bundle's, those of
 * typed intents, and the CustomResourceDefinitions that the bundle lists, since those are what the cluster will have.
 */
export function definedKinds(
  own: unknown,
  outer: OuterDefinitions,
  intents: readonly IntentData[],
  read: Reader,
): AddedKind[] {
  const carried = new Set<DefinitionData>();
  const listed: IntentData[] = [];
  for (const intent of intents) {
    if (intent.definition) carried.add(intent.definition);
    else if (intent.kind === 'CustomResourceDefinition') listed.push(intent);
  }
  const declared = new Map<string, DefinitionData>();
  for (const each of [...readGiven(own, read), ...carried])
    declared.set(qualifiedKind(each), overlaid(declared.get(qualifiedKind(each)), each));

  const used = new Set(listed.length > 0 ? intents.map(({ kind }) => kind) : []);
  return [
    ...readGiven(outer.definitions, read).map(kindOfDefinition),
    ...Array.from(declared.values(), (each) => ({ ...kindOfDefinition(each), patchesMerge: true })),
    ...listed.flatMap((intent) => {
      const kind = definedKind(asData(intent.raw?.props));
      if (!kind || !used.has(kind.kind)) return kind ?? [];
      const definition = readListed(intent, outer.readDefinition ?? declared.get(qualifiedKind(kind))?.read, read);
      return definition ? kindOfDefinition(definition) : kind;
    }),
  ];
}
