const MODULUS = 2 ** 31 - 1;

/** Stands in for the chance in a scheduler's choices, with the same throws on every run. */
export class Dice {
  private state = 1;

  restart(seed: number): void {
    this.state = (seed % (MODULUS - 1)) + 1;
  }

  next(): number {
    return (this.state = (this.state * 48_271) % MODULUS);
  }
}
