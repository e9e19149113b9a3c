// npm run bench -- [PATTERN] [--rounds N] [--against CLONE]
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { againstClone, comparisons } from './comparisons';
import { compare, inTempFolder, type Usage } from './measure';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string' }, against: { type: 'string' } },
});
const wanted = new RegExp(positionals[0] ?? '');

const absolute = ({ seconds, megabytes }: Usage): string => `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;
const judged = (ratio: number, target?: number): string =>
  ratio.toFixed(2) + (target === undefined ? '' : ` (${ratio <= target ? 'meets' : 'MISSES'} ${target})`);

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}\n`);
console.log('| Comparison | First | Second | Time ratio | Peak memory ratio |\n| --- | --- | --- | --- | --- |');
inTempFolder((scratch) => {
  const all = values.against ? againstClone(resolve(values.against), scratch) : comparisons(scratch);
  for (const { name, target, ...each } of all.filter(({ name }) => wanted.test(name))) {
    const { ours, theirs, ratio } = compare(each.ours, each.theirs, Number(values.rounds ?? each.rounds));
    const cells = [
      name,
      absolute(ours),
      absolute(theirs),
      judged(ratio.seconds, target?.seconds),
      judged(ratio.megabytes, target?.megabytes),
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
});
