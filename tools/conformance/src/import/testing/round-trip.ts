// Usage: round-trip.ts FOLDER FILE...  Imports each file into FOLDER, renders the module, and prints all that as JSON.
// It is a process of its own, as the command loads modules in a way that jest does not allow.
import { basename, join } from 'node:path';
import { kubeloom } from '@kubeloom/cli';

async function succeed(...args: string[]) {
  const result = await kubeloom(args);
  if (result.status !== 0)
    throw new Error(`kubeloom ${args.join(' ')} exited with ${result.status}:\n${result.stderr}`);
  return result;
}

async function main(folder: string, files: string[]): Promise<void> {
  const results: Record<string, unknown> = {};
  for (const file of files) {
    const module = join(folder, basename(file).replace('.yaml', '.ts'));
    await succeed('import', file, '-o', module, '--include-secrets');
    const { stdout } = await succeed('render', module, '--format', 'json');
    results[basename(file)] = { module, objects: JSON.parse(stdout).items };
  }
  console.log(JSON.stringify(results));
}

void main(process.argv[2]!, process.argv.slice(3));
