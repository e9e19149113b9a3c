import type { Site } from '../diagnostics/location';
import { Reader } from './reader';
import type { Pointer } from '../values/data';

/** Reads one policy, rule or exemption. Its faults share a code that cannot be ignored, as a faulty rule does not run. */
export function definitionReader(what: string, site: Site, outer: Reader): Reader {
  return new Reader(
    ({ message, ...problem }) =>
      outer.report(
        problem.code === 'policy/invalid' && problem.site
          ? { ...problem, message }
          : { ...problem, code: 'policy/invalid', site, message: `${what}: ${message}` },
      ),
    outer.tokens,
  );
}

export function isText(value: unknown, prop: Pointer, read: Reader): value is string {
  if (typeof value === 'string' && value.trim() !== '' && !read.isLate(value)) return true;
  read.fail(
    'policy/invalid',
    prop,
    `It needs text as its \`${prop.at(-1)}\`.`,
    'Give a literal string that is not blank.',
  );
  return false;
}
