import { bundle, compile, type Bundle, type Reference, type WorkloadKind } from '@kubeloom/core';
import { seeded } from '../../testing/random';
import { edited, express, type Genome } from './genome';
import { COMMON, KINDS, model } from './models';

export const NAMESPACE = 'property';
const ATTEMPTS = 50;

export interface Member {
  readonly kind: WorkloadKind;
  readonly name: string;
  readonly genome: Genome;
  readonly items: readonly Reference[];
  readonly editable: readonly string[];
}

export function bundleOf(members: readonly Pick<Member, 'items'>[]): Bundle {
  return bundle('property', { namespace: NAMESPACE }, [COMMON, members.map(({ items }) => items)]);
}

/** The first candidate that compiles without an error. Choices are independent, so some of them clash. */
function firstValid(kind: WorkloadKind, name: string, candidate: (attempt: number) => Genome): Member {
  for (let attempt = 1; ; attempt++) {
    const genome = candidate(attempt);
    const { model: items, editable } = express(genome, (choices) => model(kind, name, choices));
    const errors = compile(bundleOf([{ items }])).diagnostics.filter(({ severity }) => severity === 'error');
    if (errors.length === 0) return { kind, name, genome, items, editable };
    if (attempt === ATTEMPTS) throw new Error(`No valid ${kind} in ${ATTEMPTS} attempts: ${JSON.stringify(errors)}`);
  }
}

/** The six kinds in turn. */
export function population(seed: string, size: number): Member[] {
  return Array.from({ length: size }, (_, index) =>
    firstValid(KINDS[index % KINDS.length]!, `m${index}`, (attempt) => ({
      seed: `${seed}/${index}/${attempt}`,
      redrawn: new Map(),
    })),
  );
}

export function nextGeneration(members: readonly Member[], round: number): Member[] {
  return members.map(({ kind, name, genome, editable }) => {
    const random = seeded(`${genome.seed}/edit/${round}`);
    return firstValid(kind, name, () => edited(genome, editable, random));
  });
}
