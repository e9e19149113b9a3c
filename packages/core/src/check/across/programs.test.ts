import { configMap, existing, hook, input, probe, volume } from '../..';
import { codes, compiled, web } from '../../testing/model';

describe('a command in one word', () => {
  test.each(['echo hello', '/bin/sh -c true', '/usr/bin/python3 /app/main.py', 'KEY=hunter2 server'])(
    '%s is an error that shows only its start',
    (word) => {
      const { diagnostics } = compiled(web({ command: [word] }));
      expect(diagnostics).toMatchObject([{ code: 'command/cannot-start', severity: 'error' }]);
      expect(diagnostics[0]!.message).not.toMatch(/hello|true|main\.py|hunter2/);
    },
  );

  test.each([
    { command: ['/app/server start'] },
    { livenessProbe: probe.exec(['cat /tmp/ok']) },
    { lifecycle: { preStop: hook.exec(['nginx -s quit']) } },
  ])('%j is a warning', (container) => expect(codes(web(container))).toEqual(['command/will-fail']));

  test.each([[['echo', 'a b']], [['/opt/my app/run']], [['C:\\Program Files\\app.exe']], [['sh', '-c', 'echo a']]])(
    '%j is fine',
    (command) => expect(codes(web({ command }))).toEqual([]),
  );
});

describe('a script from a ConfigMap', () => {
  const scripts = configMap('scripts', { data: { 'run.sh': '#!/bin/sh\n' } });
  const running = (container: object, options = {}, props = {}) =>
    codes([scripts, web({ mounts: { '/scripts': volume.configMap(scripts, options) }, ...container }, props)]);
  const command = ['/scripts/run.sh'];

  test.each([
    { command },
    { command: ['./run.sh'], workingDir: '/scripts' },
    { command: ['sh', '-ec'], args: ['exec /scripts/run.sh --now'] },
  ])('%j needs a mode that lets it run', (container) => {
    expect(running(container)).toEqual(['command/cannot-start']);
    expect(running(container, { defaultMode: 0o555 })).toEqual([]);
    expect(running(container, { items: [{ key: 'run.sh', path: 'run.sh', mode: 0o755 }] })).toEqual([]);
  });

  test('so does one behind a subPath, in an unlisted ConfigMap, or in a probe', () => {
    expect(running({ command: ['/run.sh'], mounts: { '/run.sh': { volume: scripts, subPath: 'run.sh' } } })).toEqual([
      'command/cannot-start',
    ]);
    expect(running({ command, mounts: { '/scripts': existing.configMap('other') } })).toEqual(['command/cannot-start']);
    expect(running({ livenessProbe: probe.exec(command) })).toEqual(['command/will-fail']);
  });

  test("the owner's bit serves only root, or a container that keeps DAC_OVERRIDE", () => {
    expect(running({ command }, { defaultMode: 0o744 })).toEqual(['command/cannot-start']);
    expect(running({ command }, { defaultMode: 0o744 }, { profile: 'none' })).toEqual([]);
    const withCapabilities = { profile: 'none', pod: { securityContext: { runAsUser: 1000 } } };
    expect(running({ command }, { defaultMode: 0o744 }, withCapabilities)).toEqual([]);
  });

  test('it must be there', () => {
    expect(running({ command: ['/scripts/rnu.sh'] }, { defaultMode: 0o555 })).toEqual(['command/cannot-start']);
  });

  test.each([[['sh', '/scripts/run.sh']], [['/scripts2/run.sh']], [['sh', '-c', '/scripts/run.sh || true']]])(
    '%j needs none',
    (words) => expect(running({ command: words })).toEqual([]),
  );

  test('a mode that is not known is not judged', () => {
    const mode = input('mode', { type: 'number' });
    const items = [scripts, web({ command, mounts: { '/scripts': volume.configMap(scripts, { defaultMode: mode }) } })];
    expect(codes(items, { inputs: [mode] })).toEqual(['input/missing-value']);
  });
});

test('the script of `sh -c` is one word', () => {
  expect(codes(web({ command: ['bash', '-o', 'pipefail', '-c'], args: ['sleep', '5'] }))).toEqual([
    'command/lost-arguments',
  ]);
  for (const command of [
    ['sh', '-c', 'exec "$@"', '--', 'server'],
    ['sh', '-c', '--', 'server'],
    ['sh', 'run.sh', '-c', 'a', 'b'],
  ])
    expect(codes(web({ command }))).toEqual([]);
});

test.each([
  [['sleep', '120'], true],
  [['/bin/sh', '-c', 'nginx -s quit; /bin/sleep 2m'], true],
  [['sleep', '20'], false],
  [['sh', '-c', 'sleep 120 &'], false],
  [['sh', '-c', 'echo "done; sleep 120" # ; sleep 120'], false],
])('the preStop hook %j outlasts 30 seconds of grace: %s', (words, outlasts) => {
  const lifecycle = { preStop: hook.exec(words) };
  expect(codes(web({ lifecycle }))).toEqual(outlasts ? ['hook/outlasts-grace'] : []);
  expect(codes(web({ lifecycle }, { pod: { terminationGracePeriodSeconds: 150 } }))).toEqual([]);
});

test("to a probe, localhost is the node, which is right only on the node's network", () => {
  const container = { ports: [8080], readinessProbe: probe.tcp({ host: '127.0.0.1' }) };
  expect(codes(web(container))).toEqual(['probe/node-address']);
  expect(codes(web(container, { pod: { hostNetwork: true } }))).toEqual([]);
});
