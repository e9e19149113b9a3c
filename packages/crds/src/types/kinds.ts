import { groupBy, type DefinitionData, type DefinitionVersion } from '@kubeloom/core/internal';
import { camelCase, pascalCase } from './text';

/** What a module cannot declare, and what this one uses itself. */
const RESERVED = `arguments await break case catch class const continue debugger default delete do else enum eval export
  exports extends false finally for function globalThis if implements import in instanceof interface let module new null
  package private protected public require return static super switch this throw true try typeof undefined var void
  while with yield customKind definitions k8s packedDefinitions unpackDefinitions Omit`.split(/\s+/);

/** Hands out each identifier once. */
export class Identifiers {
  private readonly taken = new Set(RESERVED);
  private readonly counts = new Map<string, number>();

  isFree(name: string): boolean {
    return /^[A-Za-z]/.test(name) && !this.taken.has(name);
  }

  /** The first of `wanted` that is free, or else the last with a number. */
  take(...wanted: readonly string[]): string {
    const stem = (wanted.at(-1) ?? '').replace(/^(?![A-Za-z])/, 'Type');
    let name = wanted.find((each) => this.isFree(each)) ?? stem;
    let count = this.counts.get(stem) ?? 2;
    while (!this.isFree(name)) name = `${stem}${count++}`;
    this.counts.set(stem, count);
    this.taken.add(name);
    return name;
  }
}

/** A kind that the module has a function for. */
export interface NamedKind {
  readonly crd: DefinitionData;
  readonly functionName: string;
  /** Whether the function has another name than its kind. */
  readonly renamed: boolean;
  /** The served versions, each with the name of its type. The first is the one that the function makes. */
  readonly versions: readonly (DefinitionVersion & { readonly typeName: string })[];
}

export const isServed = ({ versions }: DefinitionData): boolean => versions.some(({ served }) => served);

/** The kinds that have a served version, in order. */
export function nameKinds(definitions: readonly DefinitionData[], identifiers: Identifiers): NamedKind[] {
  const served = definitions.filter(isServed);
  const namesakes = groupBy(served, ({ kind }) => camelCase(kind));
  const keepsName = (crd: DefinitionData): boolean => {
    const all = namesakes.get(camelCase(crd.kind)) ?? [];
    const rivals = all.length > 1 ? all.filter(({ group }) => group.endsWith('.k8s.io')) : all;
    return (
      rivals.length === 1 &&
      rivals[0] === crd &&
      [camelCase, pascalCase].every((of) => !RESERVED.includes(of(crd.kind)))
    );
  };
  // Plain names go first, so that no other name takes one.
  const plain = new Map(served.filter(keepsName).map((crd) => [crd, take(crd.kind)]));

  function take(...wanted: string[]): { functionName: string; typeName: string } {
    return {
      functionName: identifiers.take(...wanted.map(camelCase)),
      typeName: identifiers.take(...wanted.map(pascalCase)),
    };
  }

  return served.map((crd) => {
    const rivals = (namesakes.get(camelCase(crd.kind)) ?? []).filter((other) => other !== crd).flatMap(qualifiedNames);
    const qualified = qualifiedNames(crd).filter(
      (name, index, all) => !rivals.includes(name) || index === all.length - 1,
    );
    const { functionName, typeName } = plain.get(crd) ?? take(...qualified);
    const versions = crd.versions
      .filter((version) => version.served)
      .toSorted((a, b) => Number(b.storage) - Number(a.storage))
      .map((version, index) => ({
        ...version,
        typeName: index === 0 ? typeName : identifiers.take(typeName + pascalCase(version.name)),
      }));
    return { crd, functionName, renamed: !plain.has(crd), versions };
  });
}

/** For `Gateway.networking.istio.io`: `istio Gateway`, then `istio networking Gateway`. */
function qualifiedNames({ group, kind }: DefinitionData): string[] {
  const labels = group.split('.').slice(0, -1).reverse();
  return labels.map((_, index) => [...labels.slice(0, index + 1), kind].join(' ').replace(/^\d/, 'x$&'));
}
