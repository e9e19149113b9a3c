import { networkPolicy, secret, service } from '..';
import { codes, compiled, thisLine, web } from '../testing/model';

test('undefined is a warning where it changes what an object means, at the call that gave it', () => {
  const [lost, line] = [secret('db', { stringData: { user: 'shop', password: undefined as never } }), thisLine()];
  expect(compiled(lost).diagnostics).toMatchObject([
    { code: 'value/undefined', severity: 'warning', object: 'Secret/db', path: 'stringData[password]', line },
  ]);
  expect(codes(service('s', { to: undefined, ports: [80] }))).toEqual(['value/undefined']);
  expect(codes(networkPolicy('p', { podSelector: undefined, allowFrom: [] }))).toEqual(['value/undefined']);
});

test('and is no more than "absent" where another layer or field has the value', () => {
  const app = web({ ports: [80] }, { replicas: undefined });
  expect(codes([app, service('s', { to: app }).with({ to: undefined })])).toEqual([]);
  expect(codes(service('s', { to: undefined, type: 'ExternalName', externalName: 'db.example' }))).toEqual([]);
  const db = secret('db', { stringData: { a: undefined as never }, data: undefined });
  expect(codes(db.with({ stringData: { a: 'x' } }))).toEqual([]);
  expect(codes(secret('db', { stringData: { a: null as never } }))).toEqual([]);
});
