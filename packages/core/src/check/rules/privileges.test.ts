import { existing, input } from '../..';
import { codes, image, web } from '../../testing/model';

describe('a root init container that hands a claim over', () => {
  const mounts = { '/data': existing.persistentVolumeClaim('data') };
  const after = (command: string[], more = {}) => {
    const securityContext = { runAsUser: 0, runAsNonRoot: false, ...more };
    return codes(web({ mounts }, { initContainers: { setup: { image, command, mounts, securityContext } } }));
  };

  test.each([[['chown', '-R', '1000', '/data']], [['sh', '-c', 'mkdir -p /data/a && /bin/chown 1000:1000 /data/a']]])(
    'with %j needs CHOWN, and without it the claim stays closed',
    (command) => {
      expect(after(command)).toEqual(['security/missing-capability', 'volume/not-writable']);
      expect(after(command, { capabilities: { add: ['CHOWN'] } })).toEqual([]);
      expect(after(command, { privileged: true })).toEqual([]);
    },
  );

  test.each([[['chmod', '777', '/data']], [['chown', 'root', '/data']], [['sh', '-c', 'echo chown 1000']]])(
    'with %j needs no capability',
    (command) => expect(after(command)).toEqual([]),
  );
});

describe('NET_BIND_SERVICE', () => {
  const binding = (ports: unknown, securityContext = {}, options = {}) =>
    codes(
      web({ ports, securityContext: { capabilities: { add: ['NET_BIND_SERVICE'] } } }, { pod: { securityContext } }),
      options,
    );
  const from = (value: unknown) => ({ sysctls: [{ name: 'net.ipv4.ip_unprivileged_port_start', value }] });

  test('does not open a low port to another user than root', () => {
    for (const found of [binding([80], { runAsUser: 1000 }), binding(undefined), binding([80], from('443'))])
      expect(found).toEqual(['security/low-port']);
  });

  test('the sysctl does, and root and high ports need none', () => {
    const root = { runAsUser: 0, runAsNonRoot: false };
    expect([binding([80], from('0')), binding([80], root), binding([8080])].flat()).toEqual([]);
    const start = input('start', { type: 'string' });
    expect(binding([80], from(start), { inputs: [start] })).toEqual(['input/missing-value']);
  });
});

test.each([
  ['net.ipv4.tcp_syncookies', []],
  ['net/ipv4/tcp_syncookies', []],
  ['net.core.somaxconn', ['security/unsafe-sysctl']],
  ['kernel.shmmax', ['security/unsafe-sysctl']],
  ['vm.max_map_count', ['security/node-sysctl']],
  ['fs.inotify.max_user_watches', ['security/node-sysctl']],
])('the sysctl %s gives %j', (name, expected) => {
  expect(codes(web({}, { pod: { securityContext: { sysctls: [{ name, value: '1' }] } } }))).toEqual(expected);
});
