import { UsageError } from '../terminal/errors';

const MOST_FRAMES = 5;

/** Parsers quote the text that they stumble over, which may be part of a password. The place says as much. */
const QUOTED_SOURCE =
  /(?<=ERROR: .*) but found ".*|(?<=ERROR: Unexpected) "\w.*|Unexpected token '[^]*(?=is not valid JSON)/g;

/** What a user's module threw, with the frames that are the user's. */
export function failureOf(heading: string, error: unknown): UsageError {
  const { message = typeof error === 'object' ? 'It is not an Error.' : error, stack } = Object(
    error,
  ) as Partial<Error>;
  const text = String(message).replace(QUOTED_SOURCE, (found) => (found.startsWith('Unexp') ? 'The text ' : ''));
  const [first, ...rest] = text.split('\nRequire stack:')[0]?.split('\n') ?? [];
  const frames = String(stack)
    .split('\n')
    .filter((line) => /^\s+at .*:\d+:\d+/.test(line) && !/node:|node_modules/.test(line) && !line.includes(__dirname))
    .slice(0, MOST_FRAMES);
  const missing = /Cannot find (?:module|package) '(@kubeloom\/[\w-]+)'/.exec(text)?.[1];
  const fix = missing ? [`Fix: Run \`npm install ${missing}\` in the project that holds the module.`] : [];
  return new UsageError(`${heading}: ${first}`, [...rest, ...frames.map((line) => line.trim()), ...fix]);
}
