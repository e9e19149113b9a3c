import { comparable } from './comparable';

const service = (spec: object, metadata = {}) =>
  comparable({ kind: 'Service', metadata: { name: 'web', ...metadata }, spec });

test('two Services that differ only in what the server allocated are equal', () => {
  expect(service({ clusterIP: '10.96.0.1', ports: [{ nodePort: 30001 }] }, { uid: 'a' })).toEqual(
    service({ clusterIP: '10.96.0.2', ports: [{ nodePort: 30002 }] }, { uid: 'b' }),
  );
});

test('having an address, a node port or an annotation still differs from having none', () => {
  expect(service({ clusterIP: '10.96.0.1' })).not.toEqual(service({ clusterIP: 'None' }));
  expect(service({ ports: [{ nodePort: 30001 }] })).not.toEqual(service({ ports: [{}] }));
  expect(service({}, { annotations: { team: 'a' } })).not.toEqual(service({}));
});
