import { asData, asList, type Data } from '../../values/data';
import { among, text } from '../formats/define';
import { hostPattern } from '../formats/network';
import { between, portNumber } from '../formats/numbers';
import { checkFormat } from './combinators';
import type { Cursor } from '../walk/cursor';
import { reportWrongType } from '../walk/scalars';
import type { Format } from '../walk/spec';

const matchType = among('Exact', 'RegularExpression');
const pathType = among('Exact', 'PathPrefix', 'RegularExpression');
const method = among('GET', 'HEAD', 'POST', 'PUT', 'DELETE', 'CONNECT', 'OPTIONS', 'TRACE', 'PATCH');
const weight = between(0, 1_000_000);
const plainPath = text(
  'value/malformed',
  'a plain absolute path',
  'Start it with "/", percent-encode what a URL cannot hold, and leave out "//", "%2F" and the parts "." and "..".',
  (path) => /^\/([-\w/.~!$&'()*+,;=:@]|%[0-9a-f]{2})*$/i.test(path) && !/\/\/|%2f|\/\.\.?(\/|$)/i.test(path),
);
const duration = text(
  'value/malformed',
  'a duration',
  'Write whole hours, minutes, seconds or milliseconds, as in "1m30s".',
  /^(\d{1,5}(h|m|s|ms)){1,4}$/,
);

/** No schema has vouched for the type of `value`. `null` is one that is late, or has been reported. */
function check(value: unknown, is: 'string' | 'int32', format: Format, at: Cursor, ...steps: string[]): void {
  if (value === undefined || value === null) return;
  if (is === 'string' ? typeof value === 'string' : Number.isInteger(value)) {
    checkFormat(value as string | number, format, at, ...steps);
  } else at.within(steps, () => reportWrongType(value, is, at));
}

function checkMatch(match: Data, at: Cursor): void {
  const { type = 'PathPrefix', value } = asData(match.path);
  check(type, 'string', pathType, at, 'path', 'type');
  if (type === 'PathPrefix' || type === 'Exact') check(value, 'string', plainPath, at, 'path', 'value');
  check(match.method, 'string', method, at, 'method');
  for (const key of ['headers', 'queryParams']) {
    at.each(key, asList(match[key]), (each) => check(asData(each).type, 'string', matchType, at, 'type'));
  }
}

function checkBackend({ group = '', kind = 'Service', name, port, weight: share }: Data, at: Cursor): void {
  check(port, 'int32', portNumber, at, 'port');
  check(share, 'int32', weight, at, 'weight');
  if (group !== '' || kind !== 'Service' || name === undefined || port !== undefined) return;
  // Lowering has said so of a reference.
  if (at.subject.origin === 'raw')
    at.report('schema/missing-field', 'A Service backend needs port.', 'Set port.', 'port');
}

function checkRule(rule: Data, at: Cursor): void {
  at.each('matches', asList(rule.matches), (match) => checkMatch(asData(match), at));
  at.each('backendRefs', asList(rule.backendRefs), (backend) => checkBackend(asData(backend), at));
  for (const key of ['request', 'backendRequest'])
    check(asData(rule.timeouts)[key], 'string', duration, at, 'timeouts', key);
  if (asList(rule.backendRefs).length > 0 && asList(rule.filters).some((filter) => asData(filter).requestRedirect)) {
    at.report(
      'schema/conflicting-fields',
      'A rule that redirects cannot have backendRefs.',
      'Remove them.',
      'backendRefs',
    );
  }
}

/** The commonest of what the Gateway API's definition of an HTTPRoute refuses. The cursor is on the spec. */
export function checkHttpRoute(spec: Data, at: Cursor): void {
  at.each('hostnames', asList(spec.hostnames), (hostname) => check(hostname, 'string', hostPattern, at));
  at.each('parentRefs', asList(spec.parentRefs), (parent) =>
    check(asData(parent).port, 'int32', portNumber, at, 'port'),
  );
  at.each('rules', asList(spec.rules), (rule) => checkRule(asData(rule), at));
}
