import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Node's arguments, given a folder to write into. */
export type Command = (outdir: string) => readonly string[];

export interface Usage {
  readonly seconds: number;
  readonly megabytes: number;
}

export interface Measured extends Usage {
  readonly cpuSeconds: number;
}

export function inTempFolder<T>(use: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'kubeloom-bench-'));
  try {
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** One whole process, from start to exit. */
function measure(command: Command): Measured {
  return inTempFolder((outdir) => {
    const args = ['--require', join(__dirname, 'report-usage.js'), ...command(outdir)];
    const start = performance.now();
    const { status, output } = spawnSync(process.execPath, args, {
      // In the clone, its tsconfig.json would lead the command's loader to the packages' sources.
      cwd: tmpdir(),
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
      encoding: 'utf8',
    });
    const seconds = (performance.now() - start) / 1000;
    if (status !== 0) throw new Error(`node ${args.join(' ')} failed:\n${output[2]}`);
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(output[3] ?? '') as NodeJS.ResourceUsage;
    return { seconds, megabytes: maxRSS / 1024, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6 };
  });
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** Runs the two in turn, so that whatever else the machine does falls on both, and takes the median of each round's ratio. */
export function compare(ours: Command, theirs: Command, rounds: number): Record<'ours' | 'theirs' | 'ratio', Measured> {
  const pairs = Array.from({ length: rounds }, () => [measure(ours), measure(theirs)] as const);
  const medians = (of: (ours: number, theirs: number) => number): Measured => ({
    cpuSeconds: median(pairs.map(([a, b]) => of(a.cpuSeconds, b.cpuSeconds))),
    seconds: median(pairs.map(([a, b]) => of(a.seconds, b.seconds))),
    megabytes: median(pairs.map(([a, b]) => of(a.megabytes, b.megabytes))),
  });
  return { ours: medians((a) => a), theirs: medians((_, b) => b), ratio: medians((a, b) => a / b) };
}
