import type { Lab } from '@kubeloom/lab';
import { mutate, type Mutant } from './mutate';

import { seeded } from '../../testing/random';
import { inBatches, verdictsOn, type Verdicts } from './verdict';

export type Trial = Mutant & Verdicts;

export interface Campaign {
  readonly accepted: readonly Trial[];
  readonly refused: readonly Trial[];
  /** Refused by the server, with no error from us. */
  readonly missed: readonly Trial[];
  /** Accepted by the server, though one of our errors says that it would not be. */
  readonly falseAlarms: readonly Trial[];
}

/** Tries distinct mutants until the server has refused `wanted` of them. */
export async function runCampaign(
  lab: Lab,
  originals: readonly object[],
  seed: string,
  wanted: number,
  change = mutate,
): Promise<Campaign> {
  const random = seeded(seed);
  const tried = new Set(originals.map((original) => JSON.stringify(original)));
  const accepted: Trial[] = [];
  const refused: Trial[] = [];
  while (refused.length < wanted) {
    const mutants = originals
      .map((original) => change(original, random))
      .filter(({ object }) => tried.size < tried.add(JSON.stringify(object)).size);
    const trials = await inBatches(mutants, async (mutant) => ({
      ...mutant,
      ...(await verdictsOn(mutant.object, lab)),
    }));
    for (const trial of trials) (trial.server ? refused : accepted).push(trial);
  }
  return {
    accepted,
    refused,
    missed: refused.filter(({ errors }) => !errors.length),
    // The server can make up a name, but nothing could then find the object again, so kubeloom asks for one.
    falseAlarms: accepted.filter(({ refusals, object }) => refusals.length && object.metadata?.name),
  };
}

export function describeTrial({ object, changes, server, refusals }: Trial): string {
  const verdict = server?.message ?? refusals.map(({ code, message }) => `${code}: ${message}`).join(' ');
  return `${object.kind}: ${changes.join('; ')}\n    ${verdict.replace(/x{15,}/g, (run) => `x*${run.length}`)}`;
}
