import { run } from './run';

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  process.stderr.write(`error: Cannot write the output: ${error.message}\n`);
  process.exit(2);
});

const { stdout, stderr, env } = process;
void run(process.argv.slice(2), { stdin: () => process.stdin, stdout, stderr, env }).then((status) => {
  process.exitCode = status;
});
