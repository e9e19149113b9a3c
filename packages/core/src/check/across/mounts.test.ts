import { configMap, existing, input, persistentVolumeClaim, secret, serviceAccount, volume, when } from '../..';
import { codes, compiled, image, web } from '../../testing/model';

const app = configMap('app', { data: { 'app.conf': '', config: '' } });
const api = secret('api', { stringData: { token: 'x' } });
const token = { volume: api, subPath: 'token' };
const mounting = (mounts: object, props = {}, options = {}) => codes([app, api, web({ mounts }, props)], options);

describe('inside the volume of a ConfigMap', () => {
  test.each([
    { '/etc/app': app, '/etc/app/token': token },
    { '/etc/app/': app, '/etc/app/keys/token': token },
    { '/etc/app/token': { volume: existing.secret('other'), subPath: 'token' }, '/etc/app': volume.projected([app]) },
    { '/etc/app': app, '/etc/app/sock': volume.hostPath('/run/app.sock', { type: 'Socket' }) },
  ])('a file cannot be mounted (%#)', (mounts) => expect(mounting(mounts)).toEqual(['mount/not-a-directory']));

  test.each([
    { '/etc/app': app, '/etc/app/keys': api },
    { '/etc/app': app, '/etc/app/cache': { volume: volume.emptyDir(), subPath: 'a' } },
    { '/etc/app': app, '/etc/app2/token': token },
    { '/etc/app': app, '/etc/app/keys': volume.emptyDir(), '/etc/app/keys/token': token },
    { '/etc/app': volume.projected([app, api]) },
    { '/etc/app/app.conf': { volume: app, subPath: 'app.conf' }, '/etc/app/token': token },
  ])('a directory can, and so can a file elsewhere (%#)', (mounts) => expect(mounting(mounts)).toEqual([]));

  test('two mounts that are never there together do not clash', () => {
    const on = input('on', { default: true });
    const mounts = { '/etc/app': when(on, app), '/etc/app/token': when(on, undefined, token) };
    expect(mounting(mounts, {}, { inputs: [on] })).toEqual([]);
  });
});

describe('inside a read-only mount', () => {
  const inner = { '/srv/cache': volume.emptyDir() };
  const mounts = { '/srv': { volume: 'site', readOnly: true }, ...inner };

  test.each([volume.emptyDir(), existing.persistentVolumeClaim('site')])(
    'there is no mount point, unless another container may make it (%#)',
    (site) => {
      expect(mounting(mounts, { volumes: { site } })).toEqual(['mount/inside-read-only']);
      const initContainers = { fill: { image, mounts: { '/srv': { volume: 'site' } } } };
      expect(mounting(mounts, { volumes: { site }, initContainers, profile: 'none' })).toEqual([]);
    },
  );

  test("the node's own directories are taken on trust", () => {
    expect(mounting(mounts, { volumes: { site: volume.hostPath('/') } })).toEqual([]);
  });

  test("/run/secrets leaves no room for the account's token", () => {
    const [account, silent] = [serviceAccount('a'), serviceAccount('b', { automountServiceAccountToken: false })];
    const as = (chosen?: unknown, path = '/run/secrets') =>
      codes([api, account, silent, web({ mounts: { [path]: api } }, { serviceAccount: chosen })]);
    expect([as(account), as(silent), as(), as(account, '/run/secrets/app')]).toEqual([
      ['mount/inside-read-only'],
      [],
      [],
      [],
    ]);
  });
});

describe('a mount at the path of one of its files', () => {
  test.each([app, volume.projected([app]), volume.secret(api, { items: [{ key: 'token', path: 'app.conf' }] })])(
    'needs subPath (%#)',
    (source) => {
      expect(compiled([app, api, web({ mounts: { '/etc/app.conf': source } })]).diagnostics).toMatchObject([
        { code: 'mount/file-as-directory', fix: expect.stringContaining("subPath: 'app.conf'") },
      ]);
      expect(mounting({ '/etc/app.conf': { volume: source, subPath: 'app.conf' } })).toEqual([]);
    },
  );

  test('unless it is plainly meant as a directory', () => {
    expect(mounting({ '/etc/config': app })).toEqual([]);
    expect(codes([app, web({ mounts: { '/etc/app.conf': app }, args: ['/etc/app.conf/app.conf'] })])).toEqual([]);
  });
});

test('a subPath is one of the files that `items` and a projection give', () => {
  const renamed = volume.secret(api, { items: [{ key: 'token', path: 'keys/api' }] });
  const at = (source: unknown, subPath: string) => mounting({ '/etc/x': { volume: source, subPath } });
  expect([at(renamed, 'keys/api'), at(renamed, 'keys'), at(volume.projected([app, api]), 'token')].flat()).toEqual([]);
  expect([at(renamed, 'token'), at(volume.projected([app, api]), 'tokn')].flat()).toEqual(
    Array(2).fill('mount/missing-file'),
  );
  expect(at(volume.projected([app, existing.secret('other')]), 'tokn')).toEqual([]);
});

test('a Block claim is a device, and no mount', () => {
  const disk = persistentVolumeClaim('disk', { storage: '1Gi', volumeMode: 'Block' });
  const props = { volumes: { disk }, profile: 'none', strategy: { type: 'Recreate' } };
  expect(codes([disk, web({ mounts: { '/data': { volume: 'disk' } } }, props)])).toEqual(['mount/wrong-volume-mode']);
  expect(codes([disk, web({ volumeDevices: [{ name: 'disk', devicePath: '/dev/disk' }] }, props)])).toEqual([]);
});
