import { kubeloom } from './captured';
import { styled, Terminal } from './terminal/terminal';

test.each(['import', 'render', 'check', 'diff', 'explain', 'graph', 'images', 'types'])(
  '%s has help with examples',
  async (command) => {
    expect(await kubeloom([command, '--help'])).toEqual({
      status: 0,
      stdout: expect.stringMatching(new RegExp(`Examples:\n  kubeloom ${command} `)),
      stderr: '',
    });
  },
);

test.each([
  [[], 'Usage: kubeloom'],
  [['chekc'], 'Did you mean check?'],
  [['render'], "missing required argument 'input'"],
  [['render', 'a', 'b'], 'too many arguments'],
  [['render', '-', '--format', 'xml'], 'yaml, json'],
  [['render', '-', '-n', 'My Shop'], 'lower-case'],
  [['render', 'absent.yaml'], 'Cannot read absent.yaml: no such file or directory.'],
  [['render', 'absent.ts'], 'Cannot read absent.ts: no such file or directory.'],
  [['check', '-', '--policy', 'absent'], 'neither a .ts or .js module nor an installed package'],
  [['diff', '-', '-'], 'Only one of OLD and NEW'],
])('%j is bad usage', async (args, message) => {
  expect(await kubeloom(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

function terminalWith(isTTY: boolean, env = {}) {
  const written: string[] = [];
  const stream = { isTTY, write: (text: string) => written.push(text) };
  return { written, terminal: new Terminal({ stdin: () => process.stdin, stdout: stream, stderr: stream, env }) };
}

test.each([
  [true, {}, '\x1b[31ma\\u001b\x1b[0m\n'],
  [false, {}, 'a\\u001b\n'],
  [true, { NO_COLOR: '1' }, 'a\\u001b\n'],
  [true, { TERM: 'dumb' }, 'a\\u001b\n'],
])('colour is only for a terminal that wants it (%j, %j)', (isTTY, env, expected) => {
  const { written, terminal } = terminalWith(isTTY, env);
  terminal.print([styled('red', 'a\x1b')]);
  expect(written).toEqual([expected]);
});

test.each([
  [true, ['Reading 50%', '\r\x1b[K', 'done\n']],
  [false, ['Reading 50%\n', 'done\n']],
])('progress shows only on long work, and on a terminal (%j) is wiped', (isTTY, expected) => {
  jest.useFakeTimers();
  const { written, terminal } = terminalWith(isTTY);
  terminal.progress('Reading')(1, 4);
  jest.advanceTimersByTime(6000);
  terminal.progress('Reading')(2, 4);
  terminal.print(['done']);
  jest.useRealTimers();
  expect(written).toEqual(expected);
});
