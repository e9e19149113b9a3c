import { seeded, type Random } from '../../testing/random';

/**
 * The choices that make up one model. Each has a path and depends on nothing else, so that to draw a few of them again
 * is an edit as a person would make it: the rest of the model stays, and the items of a list only change places.
 */
export interface Genome {
  readonly seed: string;
  /** How often each choice has been drawn again. */
  readonly redrawn: ReadonlyMap<string, number>;
}

export interface Choices {
  pick<const T>(name: string, options: readonly T[]): T;
  /** One of the options, or more often `undefined`. */
  some<const T>(name: string, options: readonly T[]): T | undefined;
  /** `some` for each field. */
  fields(options: Record<string, readonly unknown[]>): any;
  /** Half of the time, `undefined`. */
  maybe<T>(name: string, make: (inner: Choices) => T): T | undefined;
  oneOf(name: string, makers: readonly ((inner: Choices) => any)[]): any;
  /** Some of the keys, at least `least`, in some order. */
  map<T>(
    name: string,
    keys: readonly string[],
    make: (inner: Choices, key: string) => T,
    least?: number,
  ): Record<string, T>;
  list<T>(name: string, keys: readonly string[], make: (inner: Choices, key: string) => T, least?: number): T[];
  within(name: string): Choices;
  /** Choices that no edit touches, for what Kubernetes does not let change. */
  readonly fixed: Choices;
}

/** Builds a model, and tells which choices an edit may draw again. Those of lists appear more often. */
export function express<T>(genome: Genome, build: (choices: Choices) => T): { model: T; editable: string[] } {
  const editable: string[] = [];

  function choicesAt(prefix: string, isFixed: boolean): Choices {
    const inner = (name: string): Choices => choicesAt(`${prefix}/${name}`, isFixed);
    function draw(name: string, weight = 1): Random {
      const path = `${prefix}/${name}`;
      if (!isFixed) editable.push(...Array<string>(weight).fill(path));
      return seeded(`${genome.seed}${path}#${isFixed ? 0 : (genome.redrawn.get(path) ?? 0)}`);
    }
    const choices: Choices = {
      pick: (name, options) => draw(name).pick(options),
      some(name, options) {
        const random = draw(name);
        return random.chance(0.35) ? random.pick(options) : undefined;
      },
      fields: (options) =>
        Object.fromEntries(Object.entries(options).map(([key, each]) => [key, choices.some(key, each)])),
      maybe: (name, make) => (draw(name, 2).chance(0.5) ? make(inner(name)) : undefined),
      oneOf: (name, makers) => draw(name, 3).pick(makers)(inner(name)),
      map(name, keys, make, least = 0) {
        const random = draw(name, 5);
        const pool = [...keys];
        const chosen = Array.from(
          { length: random.int(least, keys.length) },
          () => pool.splice(random.int(0, pool.length - 1), 1)[0]!,
        );
        return Object.fromEntries(chosen.map((key) => [key, make(inner(`${name}/${key}`), key)]));
      },
      list: (name, keys, make, least) => Object.values(choices.map(name, keys, make, least)),
      within: inner,
      get fixed() {
        return choicesAt(prefix, true);
      },
    };
    return choices;
  }

  return { model: build(choicesAt('', false)), editable };
}

/** From one choice to a few dozen, drawn again. Half go by top-level part, so that containers do not take them all. */
export function edited(genome: Genome, editable: readonly string[], random: Random): Genome {
  const partOf = (path: string) => path.split('/')[1];
  const parts = [...new Set(editable.map(partOf))];
  const redrawn = new Map(genome.redrawn);
  const redraw = (path: string) => redrawn.set(path, (redrawn.get(path) ?? 0) + 1);
  const within = (part: string | undefined) => editable.filter((path) => partOf(path) === part);

  for (let count = random.pick([1, 3, 10, 25, 50]); count > 0; count--) {
    redraw(random.pick(random.chance(0.5) ? editable : within(random.pick(parts))));
  }
  // The parts that are objects of their own would otherwise seldom change.
  for (const part of ['expose', 'scale', 'network', 'neighbour'].filter((each) => parts.includes(each))) {
    for (let count = random.pick([0, 1, 4, 10]); count > 0; count--) redraw(random.pick(within(part)));
  }
  return { ...genome, redrawn };
}
