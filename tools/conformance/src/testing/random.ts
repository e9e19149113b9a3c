import { createHash } from 'node:crypto';

export const SEED = process.env.KUBELOOM_SEED ?? 'ci';

/** Seeded choices: the same seed gives the same ones on every machine. */
export interface Random {
  /** From `min` to `max`, both included. */
  int(min: number, max: number): number;
  chance(probability: number): boolean;
  pick<const T>(options: readonly T[]): T;
}

export function seeded(seed: string): Random {
  let calls = 0;
  const next = (): number => createHash('md5').update(`${seed}/${calls++}`).digest().readUInt32BE() / 2 ** 32;
  const int = (min: number, max: number): number => min + Math.floor(next() * (max - min + 1));
  return {
    int,
    chance: (probability) => next() < probability,
    pick: (options) => options[int(0, options.length - 1)]!,
  };
}
