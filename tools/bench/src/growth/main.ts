// npm run bench -- [PATTERN] [--rounds N]
import { parseArgs } from 'node:util';
import { median } from '../measure';
import { GROWTH_CASES, workloads, type Work } from './cases';

const { positionals, values } = parseArgs({ allowPositionals: true, options: { rounds: { type: 'string' } } });
const wanted = new RegExp(positionals[0] ?? '');
const rounds = Number(values.rounds ?? 9);

function cpuSeconds(work: Work): number {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return typeof result === 'number' ? result : (user + system) / 1e6;
}

/** In one process, so that its start does not flatter the ratio. Each round has fresh input, and the first only warms up. */
function row(name: string, aim: number, before: () => Work, after: () => Work): void {
  if (!wanted.test(`growth: ${name}`)) return;
  const pairs = Array.from({ length: rounds + 1 }, () => [cpuSeconds(before()), cpuSeconds(after())] as const).slice(1);
  const [first, second] = [median(pairs.map(([a]) => a)), median(pairs.map(([, b]) => b))];
  const ratio = median(pairs.map(([a, b]) => b / a));
  const verdict = `${ratio.toFixed(2)} (${ratio <= aim ? 'meets' : 'MISSES'} ${aim})`;
  console.log(`| ${name} | ${first.toFixed(3)} | ${second.toFixed(3)} | ${verdict} |`);
}

console.log('\n| Growth | CPU seconds before | After | Ratio |\n| --- | --- | --- | --- |');
for (const { name, size, prepare } of GROWTH_CASES)
  row(
    `${name}, ${size} to ${size * 10}`,
    15,
    () => prepare(size),
    () => prepare(size * 10),
  );
row(
  'A warning on each of 1000 workloads',
  1.25,
  () => workloads(1000, false),
  () => workloads(1000, true),
);
