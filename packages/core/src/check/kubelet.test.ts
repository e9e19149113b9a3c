import { configMap, env, existing, hook, input, persistentVolumeClaim, probe, secret } from '..';
import { statefulSet, text, volume, when } from '..';
import { codes, compiled, image, main, valid, web } from '../testing/model';

/** What the kubelet makes of a text, with no variable defined. */
const expanded = (text: string) => text.replace(/\$\$|\$\([^)]*\)/g, (match) => (match === '$$' ? '$' : '(expanded)'));

describe('dollars', () => {
  const texts = ['pa$$word', 'a$b', '$(HOME)', '$$(HOME)', 'do $$ x $$', '$$$', 'end$', '$2y$10$abc'];

  test.each(texts)('%s arrives unchanged from env.literal and env.process, with no warning', (text) => {
    process.env.KUBELOOM_TEST_TEXT = text;
    const read = env.process('KUBELOOM_TEST_TEXT');
    const workload = web({ env: { A: env.literal(text), B: read }, args: [env.literal(text), read] });
    const container = main(workload);
    expect([...container.env.map(({ value }: any) => value), ...container.args].map(expanded)).toEqual(
      Array(4).fill(text),
    );
    expect(codes(workload)).toEqual([]);
  });

  test.each(texts)('%s is not escaped in a hook or a request, which the kubelet does not expand', (given) => {
    const [open, flag] = [input('open', { default: given }), input('flag', { default: true })];
    const words = [env.literal(given), env.literal(open), env.literal(`${open}`), when(flag, env.literal(given), '')];
    const httpHeaders = [{ name: 'Key', value: env.literal(given) }];
    const workload = web({
      args: words,
      lifecycle: { postStart: hook.exec(['echo', ...words]), preStop: hook.exec(['echo', `<${env.literal(open)}>`]) },
      readinessProbe: probe.http('/', { port: 8080, httpHeaders }),
    });
    const container = main(workload, { inputs: [open, flag] });
    expect(container.args.map(expanded)).toEqual(Array(4).fill(given));
    expect(container.lifecycle.postStart.exec.command.slice(1)).toEqual(Array(4).fill(given));
    expect(container.lifecycle.preStop.exec.command[1]).toBe(`<${given}>`);
    expect(container.readinessProbe.httpGet.httpHeaders[0].value).toBe(given);
  });

  test('env.literal is its escaped text in a template, in JSON, as a default and to `text`', () => {
    const literal = env.literal('a$$b');
    const open = input('open', { default: literal });
    const args = [`<${literal}>`, JSON.stringify(literal), open, text.fallback(literal, '')];
    expect(main(web({ args }), { inputs: [open] }).args).toEqual(['<a$$$$b>', '"a$$$$b"', 'a$$$$b', 'a$$$$b']);
  });

  test('inside a longer word of a hook it stays escaped, and we say so', () => {
    const preStop = hook.exec(['sh', '-c', `echo '${env.literal('a$$b')}'`]);
    expect(codes(web({ lifecycle: { preStop } }))).toEqual(['env/not-expanded']);
  });

  test('text that the kubelet leaves alone is not escaped', () => {
    expect(env.literal('$2y$10$abc')).toBe('$2y$10$abc');
  });

  test('a value of the process is not escaped where nothing expands it', () => {
    process.env.KUBELOOM_TEST_TEXT = 'pa$$word';
    const read = env.process('KUBELOOM_TEST_TEXT') as string;
    const { get } = valid([
      configMap('a', { data: { env: read, b: `${read}` } }),
      secret('a', { stringData: { read } }),
    ]);
    expect(get('ConfigMap', 'a').data).toEqual({ env: 'pa$$word', b: 'pa$$word' });
    expect(atob(get('Secret', 'a').data.read)).toBe('pa$$word');
  });

  test.each([
    { env: { PASSWORD: 'pa$$word' } },
    { command: ['psql', '-c', 'do $$ begin end $$'] },
    { args: ['--password=pa$$WORD'] },
    { livenessProbe: probe.exec(['sh', '-c', 'kill -0 $$']) },
  ])('%j is a warning that does not show the text', (container) => {
    const { diagnostics } = compiled(web(container));
    expect(diagnostics).toMatchObject([{ code: 'env/lost-dollar', severity: 'warning' }]);
    expect(diagnostics[0]!.message).not.toMatch(/word|begin/i);
  });

  test('an escape that is plainly meant is not', () => {
    expect(codes(web({ args: ['echo $$(date) $${HOME} $$HOME'] }))).toEqual([]);
  });
});

describe('subPathExpr', () => {
  const mounting = (subPathExpr: string, more: object = {}) =>
    web({ mounts: { '/logs': { volume: volume.emptyDir(), subPathExpr } }, ...more });

  test.each([
    ['undefined', mounting('$(POD)')],
    ['in lower case beside a shell', mounting('$(pod)', { command: ['sh', '-c', 'true'] })],
    ['empty', mounting('$(POD)', { env: { POD: '' } })],
  ])('with a variable that is %s is an error', (_, workload) => {
    expect(compiled(workload).diagnostics).toMatchObject([{ code: 'mount/undefined-variable', severity: 'error' }]);
  });

  test.each([{ env: { POD: env.field('metadata.name') } }, { envFrom: [existing.secret('unknown')] }])(
    'with one that may have a value is fine',
    (more) => expect(codes(mounting('$(POD)', more))).toEqual([]),
  );
});

describe('a container that is not root', () => {
  const claim = existing.persistentVolumeClaim('data');
  const mounts = { '/data': claim };
  const fsGroup = { pod: { securityContext: { fsGroup: 1000 } } };
  const shared = persistentVolumeClaim('shared', { storage: '1Gi', accessModes: ['ReadWriteMany'] });
  const chown = { image, mounts, securityContext: { runAsUser: 0, runAsNonRoot: false } };
  const files = (options: object) => ({ mounts: { '/tls': volume.secret(existing.secret('tls'), options) } });
  const db = statefulSet('db', {
    containers: { main: { image, mounts: { '/data': { volume: 'data' } } } },
    volumeClaimTemplates: { data: { storage: '1Gi' } },
  });

  test.each([
    ['a claim', web({ mounts })],
    ['a claim, by its user alone', web({ mounts, securityContext: { runAsUser: 1000 } }, { profile: 'none' })],
    ['a claim template', db],
  ])('cannot write to %s with no fsGroup', (_, workload) => {
    expect(codes(workload)).toEqual(['volume/not-writable']);
    expect(codes((workload as any).with(fsGroup))).toEqual([]);
  });

  test.each([
    files({ defaultMode: 0o400 }),
    files({ items: [{ key: 'a', path: 'a', mode: 0o600 }] }),
    { ...files({ defaultMode: 0o440 }), securityContext: { runAsGroup: 1000 } },
  ])('cannot read %j with no fsGroup', (container) => {
    expect(codes(web(container))).toEqual(['volume/not-readable']);
    expect(codes(web(container, fsGroup))).toEqual([]);
  });

  test.each([
    ['only reads the claim', web({ mounts: { '/data': { volume: claim, readOnly: true } } })],
    ['shares a file server', [shared, web({ mounts: { '/data': shared } })]],
    ['follows an init container that is root', web({ mounts }, { initContainers: { chown } })],
    ["may be in root's group", web(files({ defaultMode: 0o440 }))],
    ['may be root after all', web({ mounts }, { profile: 'none' })],
  ])('is left alone when it %s', (_, items) => expect(codes(items)).toEqual([]));
});
