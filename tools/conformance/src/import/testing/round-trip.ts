// Usage: round-trip.ts FOLDER FILE...  Imports each file into FOLDER, renders the module, and prints all that as JSON.
// It is a process of its own, as the command loads modules in a way that jest does not allow.
import { basename, join } from 'node:path';
import { run } from '@kubeloom/cli';

async function kubeloom(...args: string[]) {
  const output = { stdout: '', stderr: '' };
  const into = (name: keyof typeof output) => ({ write: (text: string) => (output[name] += text) });
  const status = await run(args, {
    stdin: () => process.stdin,
    stdout: into('stdout'),
    stderr: into('stderr'),
    env: {},
  });
  if (status !== 0) throw new Error(`kubeloom ${args.join(' ')} exited with ${status}:\n${output.stderr}`);
  return output;
}

async function main(folder: string, files: string[]): Promise<void> {
  const results: Record<string, unknown> = {};
  for (const file of files) {
    const module = join(folder, basename(file).replace('.yaml', '.ts'));
    await kubeloom('import', file, '-o', module, '--include-secrets');
    const { stdout } = await kubeloom('render', module, '--format', 'json');
    results[basename(file)] = { module, objects: JSON.parse(stdout).items };
  }
  console.log(JSON.stringify(results));
}

void main(process.argv[2]!, process.argv.slice(3));
