/** The changes made to a simulated cluster, so that a trial can be taken back. */
export class Journal {
  private readonly undos: (() => void)[] = [];

  record(undo: () => void): void {
    this.undos.push(undo);
  }

  /** Returns a function that takes back whatever happens from now on. */
  mark(): () => void {
    const { length } = this.undos;
    return () => {
      while (this.undos.length > length) this.undos.pop()?.();
    };
  }
}
